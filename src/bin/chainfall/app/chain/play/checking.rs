//! The searches behind a puzzle in play: for a limit or a solution that it came without, and for its effort.

use chainfall::Puzzle;

use crate::app::model::job::{Complete, Completion, RateEffort};
use crate::app::{Context, Task};

pub enum Check {
    Running(Task<Complete>),
    Settled,
    NoWin,
    Failed,
}

impl Check {
    pub fn start(puzzle: &Puzzle, cx: &mut Context) -> Self {
        let is_whole = puzzle.moves().is_some() && puzzle.winning_solution().is_some();
        if is_whole { Self::Settled } else { Self::Running(cx.start(Complete(puzzle.clone()))) }
    }

    /// The whole puzzle, in the frame in which it is found.
    pub fn tick(&mut self, cx: &mut Context) -> Option<Puzzle> {
        let Self::Running(task) = self else { return None };
        let ending = task.take()?;
        *self = Self::Settled;
        match ending {
            Ok(Completion::Found(puzzle)) => return Some(puzzle),
            Ok(Completion::NoWin) => *self = Self::NoWin,
            Ok(Completion::GaveUp) => {}
            Err(failure) => {
                cx.say(format!("{failure}, so this puzzle is unchecked. Show solution tries again"));
                *self = Self::Failed;
            }
        }
        None
    }
}

/// The effort of a puzzle that has just been won. It is worked out while the chain plays.
pub struct Effort {
    pub value: u32,
    task: Option<Task<RateEffort>>,
}

impl Effort {
    /// Until the answer comes, or if none does, each move after the first is taken to make it six times harder.
    pub fn start(puzzle: &Puzzle, moves: usize, cx: &mut Context) -> Self {
        Self { value: 6u32.saturating_pow(moves as u32 - 1), task: Some(cx.start(RateEffort(puzzle.clone()))) }
    }

    pub fn tick(&mut self) {
        self.value = Task::finish(&mut self.task).and_then(Result::ok).flatten().unwrap_or(self.value);
    }
}
