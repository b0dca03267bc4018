//! Measures play from frame to frame, so that time away from the game is not counted.

use std::time::Duration;

#[derive(Default)]
pub struct Stopwatch {
    last_lap: Option<f64>,
}

impl Stopwatch {
    /// A running clock asks for many frames a second, so a gap this long means that the window was hidden.
    pub const STALL: Duration = Duration::from_secs(1);

    /// The time since the last lap, in whole milliseconds as it is stored. The first lap after a stop takes none.
    pub fn lap(&mut self, now: f64) -> Duration {
        let milliseconds = |seconds: f64| (seconds * 1000.0).round() as u64;
        let last = self.last_lap.replace(now).unwrap_or(now);
        Duration::from_millis(milliseconds(now).saturating_sub(milliseconds(last)))
    }

    pub fn stop(&mut self) {
        self.last_lap = None;
    }
}
