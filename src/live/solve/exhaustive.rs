//! A search that leaves nothing out, for a few swaps on a stack that does not rise.

use super::moments::{Moments, Retry};
use super::timing::{Planned, time};
use super::{Solution, Work};
use crate::live::game::Game;
use crate::live::hand::Pace;

/// The frames on which a swap may be made.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Frames {
    All,
    AtRest,
}

pub(crate) enum Exhausted {
    Win(Solution),
    NoWin,
    /// There are wins on paper, but the cursor cannot make them at this pace.
    TooFast,
    Unfinished,
}

/// Tries every way to make up to `swaps` more swaps.
pub(crate) fn exhaust(game: &Game, swaps: usize, frames: Frames, pace: Pace, work: &mut Work) -> Exhausted {
    let retry = if frames == Frames::All { Retry::Always } else { Retry::AtRestOnly };
    let mut search = Search { start: game, retry, pace, plan: Vec::new(), result: Exhausted::NoWin, work };
    search.go_on(game, swaps);
    search.result
}

struct Search<'a, 'b> {
    start: &'a Game,
    retry: Retry,
    pace: Pace,
    plan: Vec<Planned>,
    result: Exhausted,
    work: &'a mut Work<'b>,
}

impl Search<'_, '_> {
    fn go_on(&mut self, game: &Game, swaps_left: usize) {
        if game.wins_by_itself() {
            self.result = time(self.start, &self.plan, self.pace, 0).map_or(Exhausted::TooFast, Exhausted::Win);
        }
        if swaps_left == 0 {
            return;
        }
        Moments { pace: self.pace, retry: self.retry, swaps_left }.offer(game, |moment, swap| {
            if matches!(self.result, Exhausted::Win(_) | Exhausted::Unfinished) {
                return;
            }
            self.work.count();
            if self.work.is_over() {
                self.result = Exhausted::Unfinished;
                return;
            }
            let mut next = moment.clone();
            next.take_swap(swap);
            self.plan.push(Planned::of(moment, swap));
            self.go_on(&next, swaps_left - 1);
            self.plan.pop();
        });
    }
}
