//! Gem Swap: its menu, the game, and its best scores.

mod hand;
mod menu;
mod play;
mod show;
mod stage;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use chainfall::gems::Mode;
pub use menu::GemsMenu;
use serde::{Deserialize, Serialize};

/// Each pair of mode and bombs has its own best score.
type Rules = (Mode, bool);

/// What Gem Swap keeps between runs.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Saved {
    bombs: bool,
    best: BTreeMap<Rules, u32>,
    /// The latest day played, and the best score on its board.
    daily: BTreeMap<Rules, (u32, u32)>,
}

impl Saved {
    /// The best score on the board of `day`, or else on any board.
    fn best(&self, rules: Rules, day: Option<u32>) -> Option<u32> {
        match day {
            Some(day) => self.daily.get(&rules).filter(|daily| daily.0 == day).map(|daily| daily.1),
            None => self.best.get(&rules).copied(),
        }
    }

    fn add(&mut self, rules: Rules, day: Option<u32>, score: u32) {
        let best = self.best.entry(rules).or_default();
        *best = score.max(*best);
        if let Some(day) = day {
            let daily = self.daily.entry(rules).or_default();
            *daily = (day, score).max(*daily);
        }
    }
}
