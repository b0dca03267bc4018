//! What became of the attempts.

use std::collections::BTreeMap;
use std::fmt;

/// A point at which an attempt can be thrown away. It prints as the reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Stage {
    /// No chain of the drawn length and colours fitted.
    Build,
    /// The stack was too low.
    Height,
    /// The difficulty rating was outside its range.
    Rating,
    /// The clears were those of an earlier puzzle.
    Clears,
    /// No reverse move left a stable stack of the right height.
    Scramble,
    /// There was a shorter solution, or one that clears early.
    Proof,
    /// There was a solution with another finish.
    Unique,
    /// Only the winning swap cleared anything.
    Decoy,
    /// The stack was an earlier one, or its mirror image or recolouring.
    Repeat,
}

impl fmt::Display for Stage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Build => "build (no such chain fitted)",
            Self::Height => "height (the stack was too low)",
            Self::Rating => "rating (outside the range)",
            Self::Clears => "filter (clears already used)",
            Self::Scramble => "scramble (no reverse move)",
            Self::Proof => "proof (another way to win)",
            Self::Unique => "unique (another finish)",
            Self::Decoy => "filter (no decoy)",
            Self::Repeat => "filter (stack already used)",
        })
    }
}

/// Counts of the attempts behind a set. They depend only on the seed and the settings.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// The puzzles that were proved and passed every filter, before the less cool half was dropped.
    pub proved: u64,
    /// How many attempts each stage threw away.
    pub rejected: BTreeMap<Stage, u64>,
}

impl Stats {
    /// The stage that threw away the most.
    pub fn strictest(&self) -> Option<Stage> {
        self.rejected.iter().max_by_key(|&(_, count)| count).map(|(&stage, _)| stage)
    }
}
