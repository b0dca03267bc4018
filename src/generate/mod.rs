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
mod deepest;
mod difficulty;
mod filter;
mod generator;
mod group;
mod judge;
pub(crate) mod lengthen;
pub(crate) mod outline;
mod overrides;
mod pick;
mod progress;
pub(crate) mod random;
pub(crate) mod reverse;
mod scramble;
mod settings;
mod shape;
mod shortlist;
mod sizes;
mod slab;
mod span;
mod stats;
mod step;
mod stones;
mod style;
#[cfg(test)]
mod tests;
mod validate;
mod yielding;

pub use difficulty::{Difficulty, DifficultyError};
pub use generator::{Generated, Generator, Origin};
pub use overrides::Overrides;
pub use progress::{Ending, Progress};
pub use settings::Settings;
pub use shape::{Shape, ShapeError};
pub use span::{Span, SpanError};
pub use stats::{Stage, Stats};
pub use style::{Style, StyleError};
pub use validate::SettingsError;
