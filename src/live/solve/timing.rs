//! From swaps that win to keys, and to the window of frames that each swap has.

use super::{Solution, SolutionSwap};
use crate::chain::Move;
use crate::live::game::{Game, Outcome};
use crate::live::hand::{Hand, Pace};

/// A swap that has to wait for the board is made this far into its window, if that is wide, and not on its first frame.
const MARGIN: u32 = 8;

#[derive(Clone, Copy)]
pub(crate) struct Planned {
    pub swap: Move,
    /// How far the stack has risen by then, which the swap's row allows for.
    pub rows_risen: usize,
    pub frame: u32,
}

impl Planned {
    /// A swap whose key was down on the game's last frame.
    pub(crate) fn of(game: &Game, swap: Move) -> Self {
        Self { swap, rows_risen: game.rows_risen, frame: game.frame - 1 }
    }
}

/// The plan that makes each move once the board rests.
pub(super) fn at_rest(game: &Game, moves: &[Move]) -> Option<Vec<Planned>> {
    let mut hand = Hand::new(game.clone(), Pace::Machine);
    let make = |&swap: &Move| {
        hand.wait_for_rest();
        hand.swap(swap, hand.game.rows_risen, 0).then(|| Planned::of(&hand.game, swap))
    };
    moves.iter().map(make).collect()
}

/// The keys and the windows of a plan, if it wins at this pace with at least so much slack.
pub(crate) fn time(game: &Game, plan: &[Planned], pace: Pace, least_slack: u32) -> Option<Solution> {
    let mut hand = Hand::new(game.clone(), pace);
    let mut rest = finish(hand.clone(), plan, 0)?;
    let mut swaps = Vec::new();
    while let Some(&planned) = rest.first() {
        // The rest of the plan, if it still wins with this swap on another frame. The others stay put, or move with it.
        let on = |frame: u32| {
            let mut hand = hand.clone();
            let is_made = hand.swap(planned.swap, planned.rows_risen, frame) && hand.game.frame == frame + 1;
            let shift = frame as i32 - planned.frame as i32;
            let won = |shift: i32| finish(hand.clone(), &rest[1..], shift);
            is_made.then(|| won(0).or_else(|| won(shift).filter(|_| rest.len() > 1))).flatten()
        };
        let wins_on = |frame: &u32| on(*frame).is_some();
        let earliest = planned.frame.saturating_sub(Solution::MAX_SLACK - 1);
        let first = (earliest..planned.frame).rev().take_while(wins_on).last().unwrap_or(planned.frame);
        let last = (planned.frame + 1..first + Solution::MAX_SLACK).take_while(wins_on).last().unwrap_or(planned.frame);
        if last + 1 - first < least_slack {
            return None;
        }

        let mut soonest = hand.clone();
        soonest.swap(planned.swap, planned.rows_risen, 0);
        let frame = if soonest.game.frame > first { first } else { first + MARGIN.min((last - first) / 4) };
        rest = on(frame)?;
        hand.swap(planned.swap, planned.rows_risen, frame);
        swaps.push(SolutionSwap { swap: hand.game.cursor(), frame, window: first..=last });
    }
    hand.wait_for_rest();
    Some(Solution { swaps, keys: hand.keys })
}

/// Makes the swaps, each so many frames later than planned or as soon after that as it can. If that wins, it gives them
/// as they were made.
fn finish(mut hand: Hand, plan: &[Planned], shift: i32) -> Option<Vec<Planned>> {
    let mut made = Vec::with_capacity(plan.len());
    for planned in plan {
        if hand.swap(planned.swap, planned.rows_risen, planned.frame.saturating_add_signed(shift)) {
            made.push(Planned { frame: hand.game.frame - 1, ..*planned });
        } else if hand.game.outcome.is_none() {
            return None;
        }
    }
    hand.game.wait_for_rest();
    (hand.game.outcome == Some(Outcome::Won)).then_some(made)
}
