//! A big last clear: many runs, laid so that one earlier group can break them all.
//!
//! ```text
//! 1 2 3      3 3 3
//! 1 2 3      2 2 2 2      A level run pushed across the first breaks every column,
//! 1 2 3    1 1 1 1 1      and an upright one pushed under the second breaks every row.
//! ```

use super::group::{Figure, Group};
use super::pick::Plan;
use crate::chain::bits::{Bits, WIDTH};
use crate::chain::grid::Grid;
use crate::generate::random::{Rng, below, percent, random_cell};

pub(super) const MOST_GROUPS: usize = 6;

/// Runs of so many blocks in all, to be pushed in turn into a board that holds only stones.
pub(super) fn draw(blocks: usize, plan: &Plan, stones: &Grid, rng: &mut Rng) -> Option<Vec<Group>> {
    let groups = if percent(50, rng) { columns(blocks, plan, stones, rng) } else { rows(blocks, plan, stones, rng) }?;
    let filled = groups.iter().fold(stones.filled(), |filled, group| group.push_up(filled) | group.cells);
    (filled == filled.grounded() && !filled.meets(!plan.space)).then_some(groups)
}

fn columns(blocks: usize, plan: &Plan, stones: &Grid, rng: &mut Rng) -> Option<Vec<Group>> {
    // A column of five has three left on one side of whatever is pushed in, so only a move can break it.
    let heights = lengths(blocks, if plan.steps == 1 { 5 } else { 4 }, rng)?;
    let left = below(WIDTH + 1 - heights.len(), rng);
    let column = |(tall, column): (usize, usize)| Figure::upright(tall).at((column, stones.column_height(column)));
    Some(heights.into_iter().zip(left..).map(column).collect())
}

fn rows(blocks: usize, plan: &Plan, stones: &Grid, rng: &mut Rng) -> Option<Vec<Group>> {
    let mut widths = lengths(blocks, 5, rng)?;
    widths.sort_unstable();
    let leans_left = percent(50, rng);
    let figure = |width: usize| {
        let (short, long) = ((width - 1) / 2, width / 2);
        Figure::level(if leans_left { [long, short] } else { [short, long] })
    };
    let place = random_cell(figure(*widths.last()?).places_on(stones, plan.space, !Bits::NONE), rng)?;
    // Each goes in under those before it, so the widest comes last.
    Some(widths.into_iter().map(|width| figure(width).at(place)).collect())
}

/// Lengths from three to `longest` that add up to `blocks`.
fn lengths(blocks: usize, longest: usize, rng: &mut Rng) -> Option<Vec<usize>> {
    let fewest = blocks.div_ceil(longest);
    let runs = fewest + below((blocks / 3).min(MOST_GROUPS).checked_sub(fewest)? + 1, rng);
    let mut lengths = vec![3; runs];
    while lengths.iter().sum::<usize>() < blocks {
        let length = &mut lengths[below(runs, rng)];
        *length = longest.min(*length + 1);
    }
    Some(lengths)
}
