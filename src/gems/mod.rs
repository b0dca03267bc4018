//! Gem Swap: swap two neighbours to line up three gems, and let the cascades score.
//!
//! A [`Game`] is a plain value that carries its own random generator. A seed therefore fixes the whole game, and a
//! clone taken before a move is all that undo needs: the same move brings the same gems again.
//!
//! ```
//! use chainfall::gems::{Game, Mode};
//!
//! let mut game = Game::new(Mode::Moves, 7);
//! let (from, to) = game.board().possible_move().expect("a game always has a move");
//! let turn = game.swap(from, to)?;
//!
//! assert_eq!(game.score(), turn.rounds().iter().map(|round| round.points()).sum::<u32>());
//! assert_eq!(game.moves_left(), Some(19));
//! # Ok::<(), chainfall::gems::SwapError>(())
//! ```

mod board;
mod game;
mod round;
#[cfg(test)]
mod tests;

pub use board::{Board, Cell, Gem};
pub use game::{Game, Mode, Status, SwapError, Turn};
pub use round::Round;

/// The generator behind every gem. Its output is the same on every platform.
type Random = rand_xoshiro::Xoshiro256PlusPlus;
