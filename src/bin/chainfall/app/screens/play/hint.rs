//! Hints that teach. Each press tells more: which colour to count, which blocks clear together, the row, and the move.
//! From a lost position one press tells why it is lost.

use std::cell::Cell;

use chainfall::Puzzle;
use chainfall::chain::Stack;

use crate::app::model::{Advice, Attempt, Loss, Plan, advice, job, spots_of};
use crate::app::shell::{Context, Effect, Failure, Task};
use crate::app::ui::Lit;
use crate::words::{are, capitalized, plural, spelled, symbol};

const DEPTHS: u32 = 4;
/// A search of about this many milliseconds is done within the frame, since starting a worker takes far longer.
const AT_ONCE: u32 = 5;

/// What has been asked and told about one stack.
pub struct Hint {
    stack: Stack,
    moves_left: usize,
    search: Task<Advice>,
    advice: Option<Result<Advice, Failure>>,
    /// How many times it was asked for, and how many of those are counted.
    asked: u32,
    counted: u32,
}

impl Hint {
    /// Asks for a first hint, or for more of this one. One that failed is tried again.
    pub fn ask(hint: &mut Option<Self>, puzzle: &Puzzle, attempt: &Attempt, cx: &mut Context) {
        hint.take_if(|hint| matches!(hint.advice, Some(Err(_))));
        let hint = hint.get_or_insert_with(|| Self::new(puzzle, attempt, cx));
        // Presses during the search would skip what the first has yet to show.
        let has_more = hint.asked == 0 || (hint.asked < DEPTHS && matches!(hint.advice, Some(Ok(Advice::Play(_)))));
        cx.sound(if has_more { Effect::Hint } else { Effect::Refuse });
        hint.asked += u32::from(has_more);
    }

    fn new(puzzle: &Puzzle, attempt: &Attempt, cx: &mut Context) -> Self {
        let stacks = attempt.stacks();
        let polls = Cell::new(0);
        let quick = advice::advise(puzzle, &stacks, &|| polls.replace(polls.get() + 1) >= AT_ONCE);
        let advice = (quick != Advice::Unknown).then_some(Ok(quick));
        let search =
            if advice.is_none() { cx.start(job::Advise { puzzle: puzzle.clone(), stacks }) } else { Task::default() };
        Self { stack: attempt.stack(), moves_left: attempt.moves_left(), search, advice, asked: 0, counted: 0 }
    }

    /// Returns how many hints have been told since the last call. One that says nothing is none.
    pub fn tick(&mut self, cx: &mut Context) -> u32 {
        self.advice = self.search.outcome(cx).or(self.advice.take());
        let told = if matches!(self.advice, Some(Ok(Advice::Play(_) | Advice::Undo(..)))) { self.asked } else { 0 };
        told - std::mem::replace(&mut self.counted, told)
    }

    pub fn message(&self) -> String {
        match &self.advice {
            None => "Thinking…".into(),
            Some(Err(_)) => "The search for a hint failed. Ask again to retry.".into(),
            Some(Ok(Advice::Play(plan))) => self.words_of(plan),
            Some(Ok(Advice::Undo(back, loss))) => format!("{}. Undo {}.", self.reason(*loss), spelled(*back, "move")),
            Some(Ok(Advice::Unwinnable)) => "This puzzle cannot be won within its move limit.".into(),
            Some(Ok(Advice::Unknown)) => "This one is too deep to search. You are on your own!".into(),
        }
    }

    fn words_of(&self, plan: &Plan) -> String {
        let blocks = plural(symbol(plan.color));
        match (self.asked, plan.steps) {
            (1, 0) => format!("Count the {blocks} by column. They could make lines, but stand at the wrong heights."),
            (1, steps) => {
                format!("Count the {blocks} by column. To make lines, they need {} sideways.", spelled(steps, "step"))
            }
            (2, _) => format!(
                "The {} can clear together, before any others.",
                spelled(plan.first_to_clear.len(), "lit block")
            ),
            (3, _) => "Make your next move in the lit row.".into(),
            _ => "Swap the two lit cells.".into(),
        }
    }

    fn reason(&self, loss: Loss) -> String {
        let remaining =
            format!("{} {}", spelled(self.moves_left, "move"), if self.moves_left == 1 { "remains" } else { "remain" });
        match loss {
            Loss::TooFew { color, blocks } => {
                format!("{} left, too few for a line", capitalized(&are(blocks, symbol(color))))
            }
            Loss::TooFar { color, steps } => {
                format!("The {} need {}, and {remaining}", plural(symbol(color)), spelled(steps, "step"))
            }
            Loss::TooFarInAll { steps } => {
                format!("The colours need {} in all. A move makes two, and {remaining}", spelled(steps, "step"))
            }
            Loss::NoWay if self.moves_left == 0 => "No moves remain".into(),
            Loss::NoWay => format!("The columns add up, but no {} all into line", spelled_moves_bring(self.moves_left)),
        }
    }

    pub fn lit(&self) -> Lit {
        let counted = |color| Lit::Counted(spots_of(&self.stack, color));
        match (&self.advice, self.asked) {
            (Some(Ok(Advice::Play(plan))), 1) => counted(plan.color),
            (Some(Ok(Advice::Play(plan))), 2) => Lit::Blocks(plan.first_to_clear.clone()),
            (Some(Ok(Advice::Play(plan))), 3) => Lit::Row(plan.next.row()),
            (Some(Ok(Advice::Play(plan))), _) => Lit::Pair(plan.next),
            (Some(Ok(Advice::Undo(_, loss))), _) => loss.color().map_or(Lit::Nothing, counted),
            _ => Lit::Nothing,
        }
    }
}

fn spelled_moves_bring(moves: usize) -> String {
    format!("{} {}", spelled(moves, "move"), if moves == 1 { "brings" } else { "bring" })
}
