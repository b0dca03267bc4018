//! Tells a stray press, which was meant for what has just gone, from a press on what took its place.

use super::Input;
use crate::art::Point;

pub const STRAY_SECONDS: f64 = 0.45;
/// How far apart the two taps of a double tap may land.
const REACH: f32 = 28.0;

#[derive(Clone, Copy)]
enum Cause {
    Tap(Point),
    Key,
    /// Something came by itself, so any press may be a stray.
    Time,
}

/// What last changed the screen, and until when a press may yet be meant for what it showed before.
#[derive(Default)]
pub struct Strays(Option<(Cause, f64)>);

impl Strays {
    /// For input that has changed what a second press would land on.
    pub fn expect_after(&mut self, input: &Input, now: f64) {
        match input {
            Input::Release(point) => self.0 = Some((Cause::Tap(*point), now + STRAY_SECONDS)),
            _ if input.presses() => self.0 = Some((Cause::Key, now + STRAY_SECONDS)),
            _ => {}
        }
    }

    /// For something that has come by itself.
    pub fn expect_until(&mut self, time: f64) {
        self.0 = Some((Cause::Time, time));
    }

    /// Whether this input is a stray. A button that is hammered goes on making them.
    pub fn catches(&mut self, input: &Input, now: f64, keys_too: bool) -> bool {
        let Some((cause, _)) = self.0.filter(|&(_, until)| now < until) else { return false };
        let repeats = match (cause, input) {
            (Cause::Time, _) => return input.presses(),
            (Cause::Tap(at), Input::Press(point)) => (at.x - point.x).hypot(at.y - point.y) < REACH,
            (Cause::Key, Input::Press(_)) => false,
            (_, Input::Command(command)) => keys_too && command.confirms(),
            _ => return false,
        };
        self.0 = repeats.then_some((cause, now + STRAY_SECONDS));
        repeats
    }
}
