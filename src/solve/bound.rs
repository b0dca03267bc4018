//! A lower bound on the moves that a stack needs, and the moves that keep a win within reach.
//!
//! Each colour needs some [sideways steps](super::sideways). A move takes one step for each of at most two different
//! colours. So a win needs at least as many moves as the neediest colour needs steps, and at least half of all steps.

use super::sideways::{Counts, Need, Sideways};
use crate::chain::bits::{self, Bits, RIGHT, WIDTH};
use crate::chain::grid::Grid;
use crate::chain::{Cell, Color};

/// For each set of borders, the columns on their left.
const LEFT_OF: [Bits; 32] = {
    let mut columns = [0; 32];
    let mut borders = 1;
    while borders < 32 {
        columns[borders] = columns[borders & (borders - 1)] | bits::column(borders.trailing_zeros() as usize);
        borders += 1;
    }
    columns
};

/// What each colour of a stack needs.
#[derive(Clone, Copy, Default)]
pub struct Bound {
    counts: [Counts; Color::COUNT],
    needs: [Need; Color::COUNT],
    /// One bit for each colour that is left.
    colors: u8,
    total_steps: usize,
}

impl Bound {
    /// The bound of a stack, unless it rules out a win in `moves`.
    #[inline(always)]
    pub fn new(table: &Sideways, grid: &Grid, moves: usize) -> Option<Self> {
        Self { colors: u8::MAX, ..Self::default() }.after_clear(table, grid, moves)
    }

    /// The same for a stack that came from this one by a clear.
    #[inline(always)]
    pub fn after_clear(&self, table: &Sideways, grid: &Grid, moves: usize) -> Option<Self> {
        let mut next = Self::default();
        for color in self.colors() {
            let blocks = grid.blocks_of(color);
            let counts = (0..WIDTH).fold(0, |counts, c| counts | bits::rows_in(blocks, c).count_ones() << (4 * c));
            next.colors |= u8::from(blocks != 0) << color.index();
            if next.recount(table, color, counts) > moves {
                return None;
            }
        }
        (next.total_steps <= 2 * moves).then_some(next)
    }

    /// The bound after the move at `index` of `grid`, if it is one of [`Bound::useful_moves`] and clears nothing.
    #[inline(always)]
    pub fn after_swap(&self, table: &Sideways, grid: &Grid, index: usize) -> Self {
        let step_right: Counts = (0x10 - 0x01) << (4 * (index / RIGHT));
        let mut next = *self;
        if let Cell::Block(color) = grid.get(1 << index) {
            next.recount(table, color, self.counts[color.index()] + step_right);
        }
        if let Cell::Block(color) = grid.get(1 << (index + RIGHT)) {
            next.recount(table, color, self.counts[color.index()] - step_right);
        }
        next
    }

    /// The moves after which the bound still allows a win in `moves - 1`.
    ///
    /// A step changes its colour's need by at most one, and the table says which way. That settles it for all moves
    /// at once, before any is played.
    #[inline(always)]
    pub fn useful_moves(&self, grid: &Grid, moves: usize) -> Bits {
        // Each pair holds the moves that are so for the block going right, and for the block going left.
        let (mut helps, mut harms, mut useful) = ([0; 2], [0; 2], Bits::MAX);
        for color in self.colors() {
            let (blocks, need) = (grid.blocks_of(color), self.needs[color.index()]);
            let moves_at = |[right, left]: [usize; 2]| [blocks & LEFT_OF[right], blocks >> RIGHT & LEFT_OF[left]];
            let (helped, harmed) = (moves_at(need.helped_at()), moves_at(need.harmed_at()));
            helps = [helps[0] | helped[0], helps[1] | helped[1]];
            harms = [harms[0] | harmed[0], harms[1] | harmed[1]];
            if need.steps() >= moves {
                useful &= helped[0] | helped[1];
            } else if need.steps() + 1 == moves {
                useful &= !(harmed[0] | harmed[1]);
            }
        }
        let (helps_one, harms_one) = (helps[0] | helps[1], harms[0] | harms[1]);
        // With no step to spare, a move must take two steps off the total. Each spare step asks one less.
        useful
            & match (2 * moves).saturating_sub(self.total_steps) {
                0 => helps[0] & helps[1],
                1 => helps_one & !harms_one,
                2 => helps_one | !harms_one,
                3 => !(harms[0] & harms[1]),
                _ => Bits::MAX,
            }
    }

    /// Sets one colour's counts, and gives the steps that it now needs.
    #[inline(always)]
    fn recount(&mut self, table: &Sideways, color: Color, counts: Counts) -> usize {
        let need = table.need(counts);
        self.total_steps = self.total_steps + need.steps() - self.needs[color.index()].steps();
        (self.counts[color.index()], self.needs[color.index()]) = (counts, need);
        need.steps()
    }

    #[inline(always)]
    fn colors(&self) -> impl Iterator<Item = Color> + use<> {
        bits::each(self.colors.into()).map(Color::from_index)
    }
}
