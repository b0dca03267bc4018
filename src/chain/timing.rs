//! Whether a step works the same where blocks fall a row at a time.
//!
//! In the console games and in Panel Attack, a line of three clears as soon as its own blocks have landed. If one line
//! of a step lands before another, part of a cross or a long run clears early and the chain may break.

use super::bits::{Bits, RIGHT, UP};
use super::grid::Grid;

/// Whether every line of three in `grid` is complete at the same moment, when its cells fall there from `from`.
pub(crate) fn lands_together(grid: &Grid, from: Bits) -> bool {
    // In a column, no block drops further than the one above it.
    let upright = grid.threes(UP).places().map(|(column, row)| rows_dropped(from, column, row + 2));
    let longest_drop =
        |(left, row): (usize, usize)| (left..left + 3).map(|column| rows_dropped(from, column, row)).max();
    let level = grid.threes(RIGHT).places().filter_map(longest_drop);
    let mut arrivals = upright.chain(level);
    arrivals.next().is_none_or(|first| arrivals.all(|arrival| arrival == first))
}

/// How far the cell that lands at this place has fallen.
fn rows_dropped(from: Bits, column: usize, row: usize) -> usize {
    let unlanded = (0..row).fold(from.rows_in(column), |rows, _| rows & (rows - 1));
    unlanded.trailing_zeros() as usize - row
}
