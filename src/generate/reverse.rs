//! The moves that could have led to a stack.

use rand::RngExt;

use super::random::{Rng, random_cell};
use crate::chain::bits::{self, Bits, RIGHT, UP, WIDTH};
use crate::chain::grid::{Grid, Observer};
use crate::chain::{Cell, Move, timing};

const PERCENT_OF_MOVES_THAT_DROP: u32 = 50;

/// The reverse moves of a stack that have not been drawn yet.
pub struct ReverseMoves {
    grid: Grid,
    /// The left cells of swaps of two blocks.
    swaps: Bits,
    /// The cells from which a block could have gone left, and right, to land on top of that column.
    lifts: [Bits; 2],
}

impl ReverseMoves {
    pub fn new(grid: &Grid, max_height: usize) -> Self {
        let (filled, matched) = (grid.filled(), grid.matches(0));
        let breaking = if matched == 0 { Bits::MAX } else { matched | matched >> RIGHT };
        let lifts_into = |column: usize, from: usize| match (grid.column_height(from), grid.column_height(column)) {
            (0, _) => 0,
            (_, height) if height >= max_height => 0,
            (top, height) => bits::column(column) & bits::rows_below(height + 1) & !bits::rows_below(top - 1),
        };
        let lifts =
            (1..WIDTH).fold([0; 2], |[left, right], c| [left | lifts_into(c, c - 1), right | lifts_into(c - 1, c)]);
        Self { grid: *grid, swaps: grid.moves() & filled & filled >> RIGHT & breaking, lifts }
    }

    /// A random stable stack one move earlier, and that move.
    pub fn draw(&mut self, rng: &mut Rng) -> Option<(Grid, Move)> {
        loop {
            let can_lift = self.lifts != [0; 2];
            let lift = can_lift && (self.swaps == 0 || rng.random_ratio(PERCENT_OF_MOVES_THAT_DROP, 100));
            let (before, swap) = if lift { self.draw_lift(rng)? } else { self.draw_swap(rng)? };
            if self.follows(&before, swap) {
                return Some((before, swap));
            }
        }
    }

    fn draw_swap(&mut self, rng: &mut Rng) -> Option<(Grid, Move)> {
        let (column, row) = random_cell(self.swaps, rng)?;
        self.swaps ^= bits::cell(column, row);
        Some((self.grid.exchange(bits::cell(column, row)), Move::new(column, row)?))
    }

    fn draw_lift(&mut self, rng: &mut Rng) -> Option<(Grid, Move)> {
        let [leftward, rightward] = self.lifts.map(Bits::count_ones);
        let went_right = rng.random_ratio(rightward, leftward + rightward);
        let pool = &mut self.lifts[usize::from(went_right)];
        let (column, row) = random_cell(*pool, rng)?;
        let start = bits::cell(column, row);
        *pool ^= start;
        let landed_in = if went_right { column + 1 } else { column - 1 };
        let top = bits::cell(landed_in, self.grid.column_height(landed_in) - 1);
        let above = bits::column(column) & start.wrapping_neg();
        let opened = self.grid.with(top, Cell::Empty).map(|plane| plane & !above | (plane & above) << UP);
        Some((opened.with(start, self.grid.get(top)), Move::new(column.min(landed_in), row)?))
    }

    /// Whether `before` is stable, and the move turns it into this stack with every match landing at once.
    fn follows(&self, before: &Grid, swap: Move) -> bool {
        struct FallsFrom(Bits);
        impl Observer for FallsFrom {
            fn fall(&mut self, from: Bits) {
                self.0 = from;
            }
        }
        let mut from = FallsFrom(0);
        before.matches(0) == 0
            && before.swap(swap.left(), &mut from) == self.grid
            && timing::lands_together(&self.grid, from.0)
    }
}
