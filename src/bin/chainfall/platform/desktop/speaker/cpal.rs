//! Sound on Windows and macOS, where cpal needs nothing that the system lacks.

use std::sync::mpsc::{self, Receiver};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use crate::sound::{Cue, Mixer};

/// Plays until the speaker goes away.
pub fn play(cues: Receiver<Cue>) -> Option<()> {
    let device = cpal::default_host().default_output_device()?;
    let config = device.default_output_config().ok()?.config();
    let channels = usize::from(config.channels);
    let mut mixer = Mixer::new(config.sample_rate);
    let mut mono = Vec::new();
    let (finish, finished) = mpsc::channel();
    let fill = move |frames: &mut [f32], _: &cpal::OutputCallbackInfo| {
        if !super::deliver(&cues, &mut mixer) {
            let _ = finish.send(());
        }
        mono.resize(frames.len() / channels, 0.0);
        mixer.fill(&mut mono);
        for (frame, &sample) in frames.chunks_mut(channels).zip(&mono) {
            frame.fill(sample);
        }
    };
    let stream = device.build_output_stream(config, fill, |_| {}, None).ok()?;
    stream.play().ok()?;
    // The stream plays for as long as this thread holds it.
    finished.recv().ok()
}
