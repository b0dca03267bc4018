//! What it means for a puzzle to be proved.

use super::DEFAULT_MAX_MOVES;
use super::search::{Goal, Search, Stopped};
use crate::Puzzle;
use crate::chain::Move;
use crate::chain::cpu::{Cpu, with_best_cpu};

/// Whether a puzzle is proved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It can be won in just its move limit and no fewer, and only by setting everything off with the last move.
    #[non_exhaustive]
    Proved {
        /// The moves that it takes.
        moves: usize,
        /// Whether all its solutions make the same last move from the same stack.
        unique: bool,
        /// Whether the stored solution, or else the one found, is [timing-safe](crate::chain::Turn::is_timing_safe).
        timing_safe: bool,
    },
    /// It is not proved, for this reason.
    Flawed(Flaw),
}

/// Why a puzzle is not proved.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Flaw {
    #[error("it has no solution within {}", count(*.0))]
    Unsolvable(usize),
    #[error("the stored solution does not clear the stack in just {}", count(*.0))]
    WrongSolution(usize),
    #[error("it has a shorter solution, in {}: {}", count(.0.len()), list(.0))]
    Shorter(Vec<Move>),
    #[error("a solution clears blocks before its last move: {}", list(.0))]
    EarlyClear(Vec<Move>),
}

fn count(moves: usize) -> String {
    if moves == 1 { "1 move".into() } else { format!("{moves} moves") }
}

fn list(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}

/// Proves a puzzle by exhaustive search, trusting nothing stored.
///
/// A puzzle with no move limit takes the length of its stored solution, or else of its shortest one.
pub fn prove(puzzle: &Puzzle, stop: impl Fn() -> bool) -> Result<Verdict, Stopped> {
    prove_on_best_cpu(puzzle, &stop)
}

/// Not generic, so that the search is compiled once, in this crate.
fn prove_on_best_cpu(puzzle: &Puzzle, stop: &dyn Fn() -> bool) -> Result<Verdict, Stopped> {
    with_best_cpu!(cpu => prove_with(Search::new(cpu, stop), puzzle))
}

pub(super) fn prove_with(mut search: Search<impl Cpu>, puzzle: &Puzzle) -> Result<Verdict, Stopped> {
    let grid = puzzle.stack().0;
    let limit = puzzle.limit();
    let most = limit.unwrap_or(DEFAULT_MAX_MOVES);
    if puzzle.replay().is_some_and(|replay| !replay.solved) {
        return Ok(Verdict::Flawed(Flaw::WrongSolution(most)));
    }
    let Some(shortest) = search.shortest(&grid, most, Goal::AnyWin)? else {
        return Ok(Verdict::Flawed(Flaw::Unsolvable(most)));
    };
    if limit.is_some_and(|limit| shortest.len() < limit) {
        return Ok(Verdict::Flawed(Flaw::Shorter(shortest)));
    }
    if let Some(early) = search.within(&grid, shortest.len(), Goal::EarlyClear)? {
        return Ok(Verdict::Flawed(Flaw::EarlyClear(early)));
    }
    let unique = search.has_one_finish(&grid, &shortest)?;
    let moves = shortest.len();
    let replay = puzzle.replay().or_else(|| puzzle.solved_by(shortest).replay());
    Ok(Verdict::Proved { moves, unique, timing_safe: replay.is_some_and(|replay| replay.is_timing_safe()) })
}
