//! Making sets of proved puzzles.
//!
//! The method is the one that the author of Panel Flux described: build one big chain backward from an empty board,
//! hide it with reverse moves, and keep the puzzle only if an exhaustive search finds no other way to win. Every
//! puzzle is [proved](crate::solve::prove), and its solution is [timing-safe](crate::chain::Turn::is_timing_safe).
//!
//! The same version, seed and settings give the same puzzles on any machine and with any number of threads. A later
//! version may give other puzzles.
//!
//! ```
//! use chainfall::generate::{Difficulty, Generator};
//!
//! let mut settings = Difficulty::Hard.settings();
//! settings.count = 3;
//! let generated = Generator::new(settings, 42)?.run();
//! assert_eq!(generated.puzzles.len(), 3);
//! assert!(generated.puzzles[0].replay().unwrap().solved);
//! # Ok::<(), chainfall::generate::SettingsError>(())
//! ```

mod attempt;
mod batch;
mod build;
mod cull;
mod difficulty;
mod filter;
mod group;
mod pick;
mod random;
mod reverse;
mod scramble;
mod settings;
mod span;
mod stats;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use difficulty::{Difficulty, DifficultyError};
pub use settings::{Overrides, Settings, SettingsError};
pub use span::{Span, SpanError};
pub use stats::{Stage, Stats};

use crate::Puzzle;

/// After this many attempts in a row with no new puzzle, the generator gives up.
const MAX_FRUITLESS_ATTEMPTS: u64 = 20_000;

/// Makes one set. It works on all the threads of the current [`rayon`] pool.
#[derive(Clone, Debug)]
pub struct Generator {
    settings: Settings,
    seed: u64,
    recent_clears: Vec<Vec<usize>>,
}

/// How far the work has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The puzzles proved so far.
    pub found: usize,
    /// The puzzles to prove in all: more than the set's count, since the less cool are dropped.
    pub wanted: usize,
}

/// Why the generator returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// The set is whole.
    Complete,
    /// It was told to stop.
    Stopped,
    /// Very many attempts in a row gave no new puzzle. [`Stats::strictest`] tells which setting to loosen.
    Exhausted,
}

/// What made a set: enough to make it again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Origin {
    /// The version of Chainfall.
    pub version: String,
    /// The seed.
    pub seed: u64,
    /// The settings.
    pub settings: Settings,
}

/// The generator's result.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Generated {
    /// The puzzles in order of play. Unless the ending is [`Ending::Complete`], they are the best that were found.
    pub puzzles: Vec<Puzzle>,
    /// Whether the set is whole.
    pub ending: Ending,
    /// What became of the attempts.
    pub stats: Stats,
    /// What made the puzzles.
    pub origin: Origin,
}

impl Generator {
    /// A generator, if the settings [can work](Settings::validate).
    pub fn new(settings: Settings, seed: u64) -> Result<Self, SettingsError> {
        settings.validate()?;
        Ok(Self { settings, seed, recent_clears: Vec::new() })
    }

    /// Also avoids chains with these [clears](crate::Replay::clears), such as those of recent sets.
    #[must_use]
    pub fn avoiding(self, recent_clears: Vec<Vec<usize>>) -> Self {
        Self { recent_clears, ..self }
    }

    /// Makes the set.
    pub fn run(&self) -> Generated {
        self.run_until(|_| false)
    }

    /// Makes the set, unless `stop` returns `true`. That is called very often and from any thread, so keep it quick.
    pub fn run_until(&self, stop: impl Fn(Progress) -> bool + Sync) -> Generated {
        let Self { settings, seed, recent_clears } = self;
        let (count, mut seen, mut stats) =
            (settings.count as usize, filter::Seen::new(recent_clears), Stats::default());
        let (mut batches, mut ending) = (Vec::new(), Ending::Complete);
        for (moves, share) in cull::shares(settings) {
            let before = stats.proved as usize;
            let stop = &|found: usize| stop(Progress { found: before + found, wanted: cull::SURPLUS * count });
            let order = batch::Order { settings, seed: *seed, moves, wanted: cull::SURPLUS * share, stop };
            let batch;
            (batch, ending) = batch::make(&order, &mut seen, &mut stats);
            batches.push((batch, share));
            if ending != Ending::Complete {
                break;
            }
        }
        let kept = if ending == Ending::Complete {
            batches.into_iter().flat_map(|(batch, share)| cull::coolest(batch, share)).collect()
        } else {
            cull::coolest(batches.into_iter().flat_map(|(batch, _)| batch).collect(), count)
        };
        let origin = Origin { version: env!("CARGO_PKG_VERSION").into(), seed: *seed, settings: settings.clone() };
        Generated { puzzles: cull::in_order_of_play(kept), ending, stats, origin }
    }
}
