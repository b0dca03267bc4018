//! Solving and proving chain puzzles, by exhaustive search.
//!
//! Each function takes `stop`, which it calls about once a millisecond. When that returns `true`, the search ends with
//! [`Stopped`]. Pass `|| false` to wait for the answer.
//!
//! ```
//! use chainfall::solve::{Rule, solve};
//!
//! let stack = "...1../..13../.1331./.22121".parse()?;
//! let solution = solve(&stack, Rule::Free, 8, || false)?.expect("it can be won");
//! assert_eq!(solution.len(), 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod bound;
pub(crate) mod goal;
pub(crate) mod lookahead;
#[cfg(test)]
mod oracle;
mod proof;
pub(crate) mod search;
pub(crate) mod sideways;
mod table;
#[cfg(test)]
mod tests;

pub use proof::{Flaw, Verdict, prove};
pub use search::Stopped;

use crate::Puzzle;
use crate::chain::cpu::with_best_cpu;
use crate::chain::{Move, Stack};
use search::{Goal, Search};

/// How deep a puzzle with no move limit is searched.
pub const DEFAULT_MAX_MOVES: usize = 8;

/// What counts as a win.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rule {
    /// Every coloured block is cleared. Any move may clear.
    #[default]
    Free,
    /// No move but the last clears anything, and the last clears everything.
    Chain,
}

/// A shortest solution, or `None` if there is none within `max_moves`.
///
/// It searches no deeper than [`Puzzle::MAX_MOVES`]. A stack that is already cleared has an empty solution.
pub fn solve(
    stack: &Stack,
    rule: Rule,
    max_moves: usize,
    stop: impl Fn() -> bool,
) -> Result<Option<Vec<Move>>, Stopped> {
    if stack.is_cleared() {
        return Ok(Some(Vec::new()));
    }
    let goal = match rule {
        Rule::Free => Goal::AnyWin,
        Rule::Chain => Goal::OneChain,
    };
    shortest(stack, max_moves.min(Puzzle::MAX_MOVES), goal, &stop)
}

/// Not generic, so that the search is compiled once, in this crate.
fn shortest(stack: &Stack, most: usize, goal: Goal, stop: &dyn Fn() -> bool) -> search::Found {
    with_best_cpu!(cpu => Search::new(cpu, stop).shortest(&stack.0, most, goal))
}

/// The puzzle with both a move limit and a winning solution, or `None` if it cannot be won.
///
/// A stored solution that wins is kept. Otherwise a shortest one is sought within the limit, or within
/// [`DEFAULT_MAX_MOVES`] if there is none. A missing limit becomes the solution's length.
pub fn complete(puzzle: &Puzzle, stop: impl Fn() -> bool) -> Result<Option<Puzzle>, Stopped> {
    let solution = match puzzle.winning_solution() {
        Some(stored) => Some(stored.to_vec()),
        None => solve(&puzzle.stack(), Rule::Free, puzzle.moves().unwrap_or(DEFAULT_MAX_MOVES), stop)?,
    };
    Ok(solution.map(|solution| puzzle.solved_by(solution)))
}
