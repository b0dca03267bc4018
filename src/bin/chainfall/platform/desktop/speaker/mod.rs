//! Plays the mixer through the system's sound device. With no device, cues go nowhere and nothing is said.

#[cfg(target_os = "linux")]
mod alsa;
#[cfg(any(windows, target_os = "macos"))]
mod cpal;

use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread;

#[cfg(target_os = "linux")]
use self::alsa::play;
#[cfg(any(windows, target_os = "macos"))]
use self::cpal::play;
use crate::sound::{Cue, Mixer};

pub struct Speaker(Sender<Cue>);

impl Speaker {
    /// Opening a device can take a while, so even that happens on the sound's own thread.
    pub fn open() -> Self {
        let (sender, cues) = mpsc::channel();
        thread::spawn(move || play(cues));
        Self(sender)
    }

    pub fn cue(&self, cue: Cue) {
        // An error means that there is no device, and silence is the answer to that.
        let _ = self.0.send(cue);
    }
}

#[cfg(not(any(target_os = "linux", windows, target_os = "macos")))]
fn play(_cues: Receiver<Cue>) {}

/// Hands the waiting cues to the mixer. Returns whether the speaker is still there.
fn deliver(cues: &Receiver<Cue>, mixer: &mut Mixer) -> bool {
    loop {
        match cues.try_recv() {
            Ok(cue) => mixer.cue(cue),
            Err(error) => return error == TryRecvError::Empty,
        }
    }
}
