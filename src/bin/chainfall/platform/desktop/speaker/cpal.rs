//! Sound on Windows and macOS, where cpal needs nothing that the system lacks.

use std::sync::mpsc;

use cpal::ErrorKind;
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::Cues;

/// Plays until the speaker or the device goes away.
pub fn play(cues: &Cues) -> Option<()> {
    let device = cpal::default_host().default_output_device()?;
    let config = device.default_output_config().ok()?.config();
    let channels = usize::from(config.channels);
    let mut mixer = cues.mixer(config.sample_rate);
    let mut mono = Vec::new();
    let (finish, finished) = mpsc::channel();
    let (cues, lost) = (cues.clone(), finish.clone());
    let fail = move |error: cpal::Error| {
        // The stream plays on after these three. After any other it may not, so a new one is made.
        if !matches!(error.kind(), ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied | ErrorKind::Xrun) {
            let _ = lost.send(());
        }
    };
    let fill = move |frames: &mut [f32], _: &cpal::OutputCallbackInfo| {
        if !cues.deliver(|cue| mixer.cue(cue)) {
            let _ = finish.send(());
        }
        mono.resize(frames.len() / channels, 0.0);
        mixer.fill(&mut mono);
        for (frame, &sample) in frames.chunks_mut(channels).zip(&mono) {
            frame.fill(sample);
        }
    };
    let stream = device.build_output_stream(config, fill, fail, None).ok()?;
    stream.play().ok()?;
    // The stream plays for as long as this thread holds it.
    finished.recv().ok()
}
