//! Plays the mixer through the system's sound device. With no device nothing is said, and one is looked for again.

#[cfg(target_os = "linux")]
mod alsa;
#[cfg(any(windows, target_os = "macos"))]
mod cpal;

use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

#[cfg(target_os = "linux")]
use self::alsa::play;
#[cfg(any(windows, target_os = "macos"))]
use self::cpal::play;
use crate::sound::{Cue, Mixer};

const BETWEEN_TRIES: Duration = Duration::from_secs(2);

pub struct Speaker(Sender<Cue>);

impl Speaker {
    /// Opening a device can take a while, so even that happens on the sound's own thread.
    pub fn open() -> Self {
        let (sender, cues) = mpsc::channel();
        thread::spawn(move || keep_playing(&Cues::new(cues), play, BETWEEN_TRIES));
        Self(sender)
    }

    pub fn cue(&self, cue: Cue) {
        // An error means that the sound's thread has failed, and silence is the answer to that.
        let _ = self.0.send(cue);
    }
}

#[cfg(not(any(target_os = "linux", windows, target_os = "macos")))]
fn play(_cues: &Cues) -> Option<()> {
    None
}

/// `play` returns when its device or the speaker goes away.
fn keep_playing(cues: &Cues, mut play: impl FnMut(&Cues) -> Option<()>, between_tries: Duration) {
    loop {
        play(cues);
        thread::sleep(between_tries);
        // Effects that waited for a device would all sound at once.
        if !cues.deliver(|_| {}) {
            return;
        }
    }
}

/// The cues on their way, and the latest mix, which a sleeping window does not say again for a new device.
#[derive(Clone)]
struct Cues(Arc<Mutex<(Receiver<Cue>, Option<Cue>)>>);

impl Cues {
    fn new(cues: Receiver<Cue>) -> Self {
        Self(Arc::new(Mutex::new((cues, None))))
    }

    /// A mixer that plays what was last asked for.
    fn mixer(&self, rate: u32) -> Mixer {
        let mut mixer = Mixer::new(rate);
        if let Some(mix) = self.0.lock().ok().and_then(|state| state.1) {
            mixer.cue(mix);
        }
        mixer
    }

    /// Hands on the waiting cues. Returns whether the speaker is still there.
    fn deliver(&self, mut take: impl FnMut(Cue)) -> bool {
        let Ok(mut state) = self.0.lock() else { return false };
        let (cues, mix) = &mut *state;
        loop {
            match cues.try_recv() {
                Ok(cue @ Cue::Mix { .. }) => take(*mix.insert(cue)),
                Ok(cue) => take(cue),
                Err(error) => return error == TryRecvError::Empty,
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::{Effect, Options, Tune};

    #[test]
    fn a_device_that_comes_back_plays_the_music_and_not_the_effects_that_it_missed() {
        let (sender, cues) = mpsc::channel();
        let mut sender = Some(sender);
        let mut heard = Vec::new();
        let play = |cues: &Cues| {
            let (mut samples, mut missed) = ([0.0; 16_000], 0);
            cues.mixer(8000).fill(&mut samples);
            cues.deliver(|_| missed += 1);
            heard.push((samples.iter().any(|sample| sample.abs() > 0.01), missed));
            let speaker = sender.take_if(|_| heard.len() == 2).or(sender.clone())?;
            speaker.send(Cue::mix(Tune::Menu, &Options::default())).ok()?;
            speaker.send(Cue::Effect(Effect::Swap)).ok()
        };
        keep_playing(&Cues::new(cues), play, Duration::ZERO);
        assert_eq!(heard, [(false, 0), (true, 0)]);
    }
}
