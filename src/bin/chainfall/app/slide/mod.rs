//! Sliding: the level screen, the game, and its best results.

mod faces;
mod guide;
mod levels;
mod play;
#[cfg(test)]
mod tests;
mod tiles;

use std::collections::BTreeMap;

use chainfall::slide::Size;
pub use guide::Route;
pub use levels::Levels;
use serde::{Deserialize, Serialize};

/// The fewest moves and the shortest time, which need not come from one game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Best {
    moves: u32,
    seconds: u32,
}

impl Best {
    fn with(self, other: Self) -> Self {
        Self { moves: self.moves.min(other.moves), seconds: self.seconds.min(other.seconds) }
    }
}

/// What Sliding keeps between runs. Sizes are written as `4x3`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Saved {
    face: faces::Face,
    numbers_on_pictures: bool,
    best: BTreeMap<String, Best>,
    /// The latest day played, and the best result on its board.
    daily: BTreeMap<String, (u32, Best)>,
}

impl Saved {
    /// The best result on the board of `day`, or else on any board of this size.
    fn best(&self, size: Size, day: Option<u32>) -> Option<Best> {
        match day {
            Some(day) => self.daily.get(&size.to_string()).filter(|daily| daily.0 == day).map(|daily| daily.1),
            None => self.best.get(&size.to_string()).copied(),
        }
    }

    fn add(&mut self, size: Size, day: Option<u32>, result: Best) {
        let improved = |day| self.best(size, day).map_or(result, |best| best.with(result));
        let (best, daily) = (improved(None), day.map(|today| (today, improved(day))));
        self.best.insert(size.to_string(), best);
        self.daily.extend(daily.map(|daily| (size.to_string(), daily)));
    }
}

fn name(size: Size) -> String {
    format!("{}×{}", size.width(), size.height())
}
