//! Tells a stray press, which was meant for what has just gone, from a press on what took its place.

use super::Input;
use crate::art::{Point, Rect};

pub const STRAY_SECONDS: f64 = 0.45;
/// How far apart the two taps of a double tap may land.
const REACH: f32 = 28.0;

#[derive(Clone, Copy)]
enum Cause {
    Tap(Point),
    Key,
    /// Something came by itself in this place, so any press there may be a stray.
    Time(Rect),
}

#[derive(Default)]
pub struct Strays {
    /// What last changed the screen, and until when a press may yet be meant for what it showed before.
    expected: Option<(Cause, f64)>,
    /// The press that is being acted on, if the latest input is one.
    latest: Option<Cause>,
}

impl Strays {
    /// Told of each input, before anything acts on it.
    pub fn note(&mut self, input: &Input) {
        self.latest = match input {
            Input::Release(point) => Some(Cause::Tap(*point)),
            _ => input.presses().then_some(Cause::Key),
        };
    }

    /// For when the latest input has changed what a second press would land on.
    pub fn expect_a_second(&mut self, now: f64) {
        self.expected = self.latest.map(|cause| (cause, now + STRAY_SECONDS)).or(self.expected);
    }

    /// For something that has come by itself.
    pub fn expect_until(&mut self, time: f64, place: Rect) {
        self.expected = Some((Cause::Time(place), time));
    }

    /// Whether this input is a stray. A button that is hammered goes on making them.
    pub fn catches(&mut self, input: &Input, now: f64, keys_too: bool) -> bool {
        let Some((cause, _)) = self.expected.filter(|&(_, until)| now < until) else { return false };
        let repeats = match (cause, input) {
            (Cause::Time(place), Input::Press(point)) => return place.contains(*point),
            (Cause::Time(_), _) => return input.presses(),
            (Cause::Tap(at), Input::Press(point)) => (at.x - point.x).hypot(at.y - point.y) < REACH,
            (Cause::Key, Input::Press(_)) => false,
            (_, Input::Command(command)) => keys_too && command.confirms(),
            _ => return false,
        };
        self.expected = repeats.then_some((cause, now + STRAY_SECONDS));
        repeats
    }
}
