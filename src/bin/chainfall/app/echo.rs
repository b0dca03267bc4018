//! Tells a second press, meant for the button that has just gone, from a move on the board that took its place.

use super::Input;
use crate::art::Point;

const SECONDS: f64 = 0.45;
/// How far apart the two taps of a double tap may land.
const REACH: f32 = 28.0;

#[derive(Default)]
pub struct Echo {
    /// When a button was last pressed, and where if it was by the pointer.
    last: Option<(f64, Option<Point>)>,
}

impl Echo {
    pub fn button_pressed(&mut self, input: &Input, now: f64) {
        self.last = Some((now, if let Input::Release(point) = input { Some(*point) } else { None }));
    }

    /// For a button that has not gone, and may well be pressed again.
    pub fn forget(&mut self) {
        self.last = None;
    }

    /// Whether this input only repeats the last press of a button. It goes on doing so for as long as it is hammered.
    pub fn swallows(&mut self, input: &Input, now: f64) -> bool {
        let Some((time, place)) = self.last.filter(|(time, _)| now - time < SECONDS) else { return false };
        let repeats = match input {
            Input::Press(point) => place.is_some_and(|place| (place.x - point.x).hypot(place.y - point.y) < REACH),
            Input::Command(command) => command.confirms(),
            _ => return false,
        };
        self.last = repeats.then_some((now.max(time), place));
        repeats
    }
}
