//! Hints for the stack as it stands. Each press tells more: whether it can be won, then the row, then the move.

use chainfall::chain::{Move, Stack};
use chainfall::solve::{self, Rule};
use serde::{Deserialize, Serialize};

use super::attempt::Attempt;
use super::{Entry, counted};
use crate::app::{Context, Effect, Job, Outcome, Task};
use crate::art::{Board, Rect};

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
pub fn advise(puzzle: &Entry, stacks: &[Stack], stop: &dyn Fn() -> bool) -> Advice {
    for (played, stack) in stacks.iter().enumerate().rev() {
        let left = puzzle.limit().saturating_sub(played);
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
fn stored_move(puzzle: &Entry, stack: &Stack, left: usize) -> Option<Move> {
    let (moves, mut on_the_way) = (puzzle.winning_moves()?, puzzle.stack());
    for (played, &swap) in moves.iter().enumerate() {
        if on_the_way == *stack && moves.len() - played <= left {
            return Some(swap);
        }
        on_the_way = on_the_way.play(swap)?.after();
    }
    None
}

/// What has been asked and told about one stack.
pub struct Hint {
    task: Task,
    advice: Option<Advice>,
    /// How many times it was asked for.
    depth: u8,
}

impl Hint {
    /// Asks for a first hint, or for more of this one.
    pub fn ask(hint: &mut Option<Self>, puzzle: &Entry, attempt: &Attempt, cx: &mut Context) {
        let hint = hint.get_or_insert_with(|| Self {
            task: cx.start(Job::Hint(puzzle.clone(), attempt.stacks())),
            advice: None,
            depth: 0,
        });
        let has_more = hint.depth < 3 && matches!(hint.advice, None | Some(Advice::Play(_)));
        cx.sound(if has_more { Effect::Hint } else { Effect::Refuse });
        if has_more {
            hint.depth += 1;
            let stack = puzzle.stack();
            cx.record(move |progress| progress.count_hint(stack));
        }
    }

    pub fn tick(&mut self) {
        if let Some(Outcome::Advice(advice)) = self.task.take() {
            self.advice = Some(advice);
        }
    }

    pub fn message(&self) -> String {
        match (self.advice, self.depth) {
            (None, _) => "Thinking…".into(),
            (Some(Advice::Play(_)), 1) => "This can still be won. Ask again to see the row.".into(),
            (Some(Advice::Play(_)), 2) => "Look at the lit row. Ask again to see the move.".into(),
            (Some(Advice::Play(_)), _) => "Swap the two lit cells.".into(),
            (Some(Advice::Undo(moves)), _) => format!("This cannot be won from here. Undo {}.", counted(moves, "move")),
            (Some(Advice::Unwinnable), _) => "This puzzle cannot be won within its move limit.".into(),
            (Some(Advice::Unknown), _) => "This one is too deep to search. You are on your own!".into(),
        }
    }

    /// The cells that it points to.
    pub fn lit(&self, board: &Board) -> Option<Rect> {
        match (self.advice?, self.depth) {
            (Advice::Play(swap), 2) => Some(Rect { w: board.cells.w, ..board.cell(0, swap.row()) }),
            (Advice::Play(swap), 3) => Some(board.pair(swap)),
            _ => None,
        }
    }
}
