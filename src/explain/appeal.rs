//! How much each move of a stack appeals to the model of a person.
//!
//! The person sees which swaps match, but not where a chain ends. They count each colour by column, and they like a
//! move that puts blocks of one colour side by side. The numbers are odds: a move of 32 is tried first twice as often
//! as a move of 16.

use crate::chain::Move;
use crate::chain::bits::{Bits, RIGHT, UP};
use crate::chain::grid::Grid;
use crate::solve::bound::Bound;
use crate::solve::lookahead::may_clear;
use crate::solve::sideways::Sideways;

const PLAIN: u32 = 72;
/// The factor for each colour that a move brings a step nearer to whole lines, or the divisor for a step further.
const PER_STEP: u32 = 3;
/// The factor for each new pair of like neighbours, or the divisor for a lost one.
const PER_PAIR: u32 = 2;
/// More pairs than this are not told apart.
const MOST_PAIRS: u32 = 2;
/// The factor for a swap that matches while there are moves to spare.
const FOR_A_MATCH: u32 = 2;

/// Calls `offer` with each move that the person would think of, and its appeal. A stack that counting shows to be lost
/// has none, and with one move left only a swap that matches is thought of.
#[inline(always)]
pub fn offer_moves(grid: &Grid, moves: usize, mut offer: impl FnMut(Move, u32)) {
    let Some(bound) = Bound::new(Sideways::shared(), grid, moves).filter(|_| moves > 0) else { return };
    let (helps, harms) = bound.helping_and_harming(grid);
    let pairs_before = pairs(grid);
    let candidates = if moves == 1 { grid.moves() & may_clear(grid) } else { grid.moves() };
    for swap in Move::each(candidates) {
        let swapped = grid.swap(swap, &mut ());
        let matches = swapped.has_match();
        if moves == 1 && !matches {
            continue;
        }
        let colors_in = |sides: [Bits; 2]| sides.into_iter().map(|side| u32::from(side.meets(swap.left()))).sum();
        let pairs_after = pairs(&swapped);
        let gained = pairs_after.saturating_sub(pairs_before).min(MOST_PAIRS);
        let lost = pairs_before.saturating_sub(pairs_after).min(MOST_PAIRS);
        let liked = PER_STEP.pow(colors_in(helps)) * PER_PAIR.pow(gained) * if matches { FOR_A_MATCH } else { 1 };
        let disliked = PER_STEP.pow(colors_in(harms)) * PER_PAIR.pow(lost);
        offer(swap, PLAIN * liked / disliked);
    }
}

#[inline(always)]
fn pairs(grid: &Grid) -> u32 {
    (grid.pairs(UP).len() + grid.pairs(RIGHT).len()) as u32
}
