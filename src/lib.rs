//! Chainfall generates and proves Panel de Pon chain puzzles.

pub mod chain;
pub mod formats;
pub mod gems;
pub mod generate;
mod pack;
mod puzzle;
pub mod slide;
pub mod solve;

pub use pack::{Pack, Set};
pub use puzzle::{Puzzle, PuzzleError, Rating, Replay};
