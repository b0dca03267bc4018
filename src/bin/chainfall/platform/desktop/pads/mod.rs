//! Listens to the system's gamepads, on threads that wake the window.

#[cfg(target_os = "linux")]
mod evdev;
#[cfg(any(windows, target_os = "macos"))]
mod gilrs;
#[cfg(target_os = "linux")]
mod wiring;

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

#[cfg(target_os = "linux")]
use self::evdev::watch;
#[cfg(any(windows, target_os = "macos"))]
use self::gilrs::watch;
use super::sleep::Bell;
use crate::platform::gamepads::{PadEvent, PadId};

#[derive(Clone)]
struct Outbox(Sender<(PadId, PadEvent)>, Bell);

impl Outbox {
    fn send(&self, id: PadId, event: PadEvent) {
        // An error means that the game is ending.
        _ = self.0.send((id, event));
        self.1.ring();
    }
}

pub fn listen(bell: Bell) -> Receiver<(PadId, PadEvent)> {
    let (sender, events) = mpsc::channel();
    thread::spawn(move || watch(Outbox(sender, bell)));
    events
}

#[cfg(not(any(target_os = "linux", windows, target_os = "macos")))]
fn watch(_outbox: Outbox) {}
