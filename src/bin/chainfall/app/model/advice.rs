//! What a hint can say about a stack as it stands.

use chainfall::Puzzle;
use chainfall::chain::{Move, Stack};
use chainfall::solve::{self, Rule};
use serde::{Deserialize, Serialize};

use super::playlist::move_limit;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Advice {
    /// This move leads to a win.
    Play(Move),
    /// A win is this many moves back.
    Undo(usize),
    Unwinnable,
    /// The search gave up.
    Unknown,
}

/// Finds the latest of `stacks`, which run from the puzzle's start, that can be won with the moves then left.
pub fn advise(puzzle: &Puzzle, stacks: &[Stack], stop: &dyn Fn() -> bool) -> Advice {
    for (played, stack) in stacks.iter().enumerate().rev() {
        let left = move_limit(puzzle).saturating_sub(played);
        let next = match stored_move(puzzle, stack, left) {
            Some(swap) => Some(swap),
            None => match solve::solve(stack, Rule::Free, left, stop) {
                Ok(solution) => solution.and_then(|moves| moves.first().copied()),
                Err(_) => return Advice::Unknown,
            },
        };
        match (next, stacks.len() - 1 - played) {
            (Some(swap), 0) => return Advice::Play(swap),
            (Some(_), back) => return Advice::Undo(back),
            (None, _) => {}
        }
    }
    Advice::Unwinnable
}

/// The stored solution's move from this stack, if it passes through it in time. That saves the deepest searches.
fn stored_move(puzzle: &Puzzle, stack: &Stack, left: usize) -> Option<Move> {
    let moves = puzzle.winning_solution()?;
    let mut on_the_way = puzzle.stack();
    for (played, &swap) in moves.iter().enumerate() {
        if on_the_way == *stack && moves.len() - played <= left {
            return Some(swap);
        }
        on_the_way = on_the_way.play(swap)?.after();
    }
    None
}
