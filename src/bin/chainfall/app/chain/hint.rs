//! Hints for the stack as it stands. Each press tells more: whether it can be won, then the row, then the move.

use chainfall::Puzzle;

use super::live_board::Lit;
use crate::app::model::Attempt;
use crate::app::model::advice::Advice;
use crate::app::model::job::Advise;
use crate::app::task::Failure;
use crate::app::{Context, Effect, Task};
use crate::words::counted;

/// What has been asked and told about one stack.
pub struct Hint {
    task: Task<Advise>,
    advice: Option<Result<Advice, Failure>>,
    /// How many times it was asked for, and how many of those are counted.
    asked: u32,
    counted: u32,
}

impl Hint {
    /// Asks for a first hint, or for more of this one. One that failed is tried again.
    pub fn ask(hint: &mut Option<Self>, puzzle: &Puzzle, attempt: &Attempt, cx: &mut Context) {
        hint.take_if(|hint| matches!(hint.advice, Some(Err(_))));
        let hint = hint.get_or_insert_with(|| Self {
            task: cx.start(Advise { puzzle: puzzle.clone(), stacks: attempt.stacks() }),
            advice: None,
            asked: 0,
            counted: 0,
        });
        let has_more = hint.asked < 3 && matches!(hint.advice, None | Some(Ok(Advice::Play(_))));
        cx.sound(if has_more { Effect::Hint } else { Effect::Refuse });
        hint.asked += u32::from(has_more);
    }

    /// Returns how many hints have been told since the last call.
    pub fn tick(&mut self) -> u32 {
        self.advice = self.task.take().or(self.advice.take());
        let told = match self.advice {
            Some(Ok(Advice::Play(_))) => self.asked,
            Some(Ok(Advice::Undo(_))) => 1,
            _ => 0,
        };
        told - std::mem::replace(&mut self.counted, told)
    }

    pub fn message(&self) -> String {
        match (&self.advice, self.asked) {
            (None, _) => "Thinking…".into(),
            (Some(Err(_)), _) => "The search for a hint failed. Ask again to retry.".into(),
            (Some(Ok(Advice::Play(_))), 1) => "This can still be won. Ask again to see the row.".into(),
            (Some(Ok(Advice::Play(_))), 2) => "Look at the lit row. Ask again to see the move.".into(),
            (Some(Ok(Advice::Play(_))), _) => "Swap the two lit cells.".into(),
            (Some(Ok(Advice::Undo(moves))), _) => {
                format!("This cannot be won from here. Undo {}.", counted(*moves, "move"))
            }
            (Some(Ok(Advice::Unwinnable)), _) => "This puzzle cannot be won within its move limit.".into(),
            (Some(Ok(Advice::Unknown)), _) => "This one is too deep to search. You are on your own!".into(),
        }
    }

    pub fn lit(&self) -> Lit {
        match (&self.advice, self.asked) {
            (Some(Ok(Advice::Play(swap))), 2) => Lit::Row(swap.row()),
            (Some(Ok(Advice::Play(swap))), 3) => Lit::Pair(*swap),
            _ => Lit::Nothing,
        }
    }
}
