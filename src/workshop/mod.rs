//! An author's tools: a [`Draft`] to draw on, a verdict on it, and the generator's steps one at a time.
//!
//! Each search takes `stop`, as those of [`solve`](crate::solve) do, and works on one thread. What it gives depends only
//! on its arguments, unless it is stopped. A later version may give other puzzles.
//!
//! ```
//! use chainfall::workshop::{Draft, Finding, deepen, examine, repair};
//!
//! let draft = Draft::new("...2../11.121".parse::<chainfall::chain::Stack>()?.cells(), 1);
//! assert!(matches!(examine(&draft, |_| false)?, Finding::TooFew { .. }));
//!
//! let nearest = &repair(&draft, 5, || false)?[0];
//! assert_eq!(nearest.changes.len(), 1);
//! assert_eq!(deepen(&nearest.puzzle, 3, 7, || false)?.moves(), Some(3));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod annealing;
mod deepen;
mod draft;
mod error;
mod examine;
mod nearest;
mod remake;
mod repair;
#[cfg(test)]
mod tests;

pub use deepen::deepen;
pub use draft::Draft;
pub use error::WorkshopError;
pub use examine::{Finding, examine};
pub use remake::{add_step, recolor};
pub use repair::{Repair, repair};
