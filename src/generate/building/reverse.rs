//! The moves that could have led to a stack.

use rand::RngExt;

use crate::chain::bits::{Bits, DOWN, LEFT, RIGHT};
use crate::chain::grid::{Grid, Observer};
use crate::chain::{Cell, Move, timing};
use crate::generate::random::{Rng, random_cell};

const PERCENT_OF_MOVES_THAT_DROP: u32 = 50;

/// The reverse moves of a stack that have not been drawn yet.
pub(crate) struct ReverseMoves {
    grid: Grid,
    /// The left cells of swaps of two blocks.
    swaps: Bits,
    /// The cells from which a block could have gone left, and right, to land on top of that column.
    lifts: [Bits; 2],
}

impl ReverseMoves {
    pub(crate) fn new(grid: &Grid, max_height: usize) -> Self {
        let (filled, matched) = (grid.filled(), grid.matches());
        let breaking = matched | matched.seen_at(RIGHT) | Bits::all_if(matched.is_empty());
        // A lifted block goes back no lower than where it landed, and onto something, in a column that has room.
        let from_top_block_up = filled.first_gaps().moved(DOWN).and_above();
        let has_room = (filled.first_gaps() & Bits::rows_below(max_height)).whole_columns();
        let open = (filled | filled.first_gaps()) & has_room;
        let lifts = [open & from_top_block_up.seen_at(LEFT), open & from_top_block_up.seen_at(RIGHT)];
        Self { grid: *grid, swaps: grid.moves() & filled & filled.seen_at(RIGHT) & breaking, lifts }
    }

    /// A random stable stack one move earlier, and that move.
    pub(crate) fn draw(&mut self, rng: &mut Rng) -> Option<(Grid, Move)> {
        loop {
            let can_lift = self.lifts != [Bits::NONE; 2];
            let lift = can_lift && (self.swaps.is_empty() || rng.random_ratio(PERCENT_OF_MOVES_THAT_DROP, 100));
            let (before, swap) = if lift { self.draw_lift(rng)? } else { self.draw_swap(rng)? };
            if self.follows(&before, swap) {
                return Some((before, swap));
            }
        }
    }

    fn draw_swap(&mut self, rng: &mut Rng) -> Option<(Grid, Move)> {
        let (column, row) = random_cell(self.swaps, rng)?;
        let swap = Move::new(column, row)?;
        self.swaps &= !swap.left();
        Some((self.grid.exchange(swap), swap))
    }

    fn draw_lift(&mut self, rng: &mut Rng) -> Option<(Grid, Move)> {
        let [leftward, rightward] = self.lifts.map(|cells| cells.len() as u32);
        let went_right = rng.random_ratio(rightward, leftward + rightward);
        let pool = &mut self.lifts[usize::from(went_right)];
        let (column, row) = random_cell(*pool, rng)?;
        let start = Bits::cell(column, row);
        *pool &= !start;
        let landed_in = if went_right { column + 1 } else { column - 1 };
        let top = self.grid.column_height(landed_in) - 1;
        let opened = self.grid.with(Bits::cell(landed_in, top), Cell::Empty).opened_at(start);
        Some((opened.with(start, self.grid.get(landed_in, top)), Move::new(column.min(landed_in), row)?))
    }

    /// Whether `before` is stable, and the move turns it into this stack with every match landing at once.
    fn follows(&self, before: &Grid, swap: Move) -> bool {
        struct FallsFrom(Bits);
        impl Observer for FallsFrom {
            fn fall(&mut self, from: Bits) {
                self.0 = from;
            }
        }
        let mut from = FallsFrom(Bits::NONE);
        !before.has_match() && before.swap(swap, &mut from) == self.grid && timing::lands_together(&self.grid, from.0)
    }
}
