//! The players' names for what a solution does.

use std::fmt;

use super::game::Game;
use super::keys::{Keys, Recording};
use super::row::Mark::{Clearing, Falling, Filled, Hatching, Hovering};
use super::row::{Columns, Row};
use crate::chain::Move;

/// Something that only real time allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Skill {
    /// Two blocks are swapped while others are clearing.
    LiveSwap,
    /// A block is pulled out of its column, into a gap, while others are clearing.
    Pull,
    /// A block is slid in under falling ones, and matches there.
    Insert,
    /// A block is slid in under falling ones, so that they land higher.
    Catch,
    /// The chain runs on through what garbage turns into.
    GarbageChain,
}

impl Skill {
    /// Its name, in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::LiveSwap => "live swap",
            Self::Pull => "pull",
            Self::Insert => "insert",
            Self::Catch => "catch",
            Self::GarbageChain => "garbage chain",
        }
    }
}

impl fmt::Display for Skill {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl Game {
    /// The skills that some keys use from here on, each once and in the order of [`Skill`].
    pub fn skills(&self, keys: &Recording) -> Vec<Skill> {
        /// What garbage turns into has landed and matched within this many frames, at any level.
        const TO_LAND: u32 = 60;
        let mut game = self.clone();
        let mut skills = Vec::new();
        let mut hatched_on = None;
        for keys in keys.keys() {
            let tick = game.step(keys);
            let is_fresh = hatched_on.is_some_and(|frame| (2..TO_LAND).contains(&(game.frame - frame)));
            if tick.matched.is_some_and(|found| found.is_link) && is_fresh {
                skills.push(Skill::GarbageChain);
            }
            if game.has_anywhere(|row| row[Hatching] & row.colored()) {
                hatched_on = Some(game.frame);
            }
            skills.extend(tick.swap.and_then(|swap| game.skill_of(swap)));
        }
        skills.sort_unstable();
        skills.dedup();
        skills
    }

    fn has_anywhere(&self, cells: impl Fn(&Row) -> Columns) -> bool {
        self.board.rows[..self.board.height].iter().any(|row| cells(row) != 0)
    }

    /// The skill of the swap that has just been taken, if it is made during a chain.
    fn skill_of(&self, swap: Move) -> Option<Skill> {
        let in_air = |row: &Row| row[Hovering] | row[Falling];
        if self.matches == 0 || !self.has_anywhere(|row| row[Clearing] | in_air(row)) {
            return None;
        }
        let gap = 0b11 << swap.column() & !self.board.rows[swap.row()][Filled];
        if gap == 0 {
            return Some(Skill::LiveSwap);
        }
        if self.board.rows[swap.row()..].iter().all(|row| in_air(row) & gap == 0) {
            return Some(Skill::Pull);
        }
        let mut later = self.clone();
        while later.step(Keys::NONE).matched.is_none() && !later.is_at_rest() && later.outcome.is_none() {}
        Some(if later.board.rows[swap.row()][Clearing] & gap != 0 { Skill::Insert } else { Skill::Catch })
    }
}
