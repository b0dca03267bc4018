//! Whether a step works the same where blocks fall a row at a time.
//!
//! In the console games and in Panel Attack, a line of three clears as soon as its own blocks have landed. If one line
//! of a step lands before another, part of a cross or a long run clears early and the chain may break.

use super::bits::{self, Bits, RIGHT, UP};
use super::grid::Grid;

/// Whether every line of three in `grid` is complete at the same moment, when its cells fall there from `from`.
pub fn lands_together(grid: &Grid, from: Bits) -> bool {
    let (upright, level) = (grid.threes(UP, grid.blocks()), grid.threes(RIGHT, grid.blocks()));
    // In a column, no block drops further than the one above it.
    let upright = bits::each(upright).map(|first| rows_dropped(from, first + 2 * UP));
    let level =
        bits::each(level).map(|first| (0..3).fold(0, |most, i| rows_dropped(from, first + i * RIGHT).max(most)));
    let mut arrivals = upright.chain(level);
    arrivals.next().is_none_or(|first| arrivals.all(|arrival| arrival == first))
}

/// How far the cell that lands at `index` has fallen.
fn rows_dropped(from: Bits, index: usize) -> usize {
    let (column, row) = bits::place(index);
    let unlanded = (0..row).fold(bits::rows_in(from, column), |rows, _| rows & (rows - 1));
    unlanded.trailing_zeros() as usize - row
}
