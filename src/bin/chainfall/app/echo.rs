//! Tells a second press, meant for the button that has just gone, from a press on what took its place.

use super::Input;
use crate::art::Point;

const SECONDS: f64 = 0.45;
/// How far apart the two taps of a double tap may land.
const REACH: f32 = 28.0;

#[derive(Default)]
pub struct Echo {
    /// When a button was last pressed, and where if it was by the pointer.
    last: Option<(f64, Option<Point>)>,
    /// Whether another screen or menu has come in that button's place.
    is_covered: bool,
}

impl Echo {
    pub fn button_pressed(&mut self, input: &Input, now: f64) {
        self.last = Some((now, if let Input::Release(point) = input { Some(*point) } else { None }));
        self.is_covered = false;
    }

    /// For input that has brought up another screen or menu.
    pub fn covered_by(&mut self, input: &Input, now: f64) {
        if let Input::Release(_) = input {
            self.button_pressed(input, now);
            self.is_covered = true;
        }
    }

    /// Whether this is the second half of a double tap on a button that has been covered. No screen is to get that.
    pub fn falls_through(&mut self, input: &Input, now: f64) -> bool {
        self.is_covered && matches!(input, Input::Press(_)) && self.swallows(input, now)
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
