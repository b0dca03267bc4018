//! The heights of a stack's six columns.

use rand::seq::IteratorRandom;

use crate::chain::bits::{Bits, WIDTH};
use crate::chain::grid::Grid;
use crate::generate::random::Rng;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Outline(pub [u8; WIDTH]);

impl Outline {
    pub(crate) fn of(grid: &Grid) -> Self {
        Self(std::array::from_fn(|column| grid.column_height(column) as u8))
    }

    /// These heights in the middle of the board.
    pub(crate) fn centered(heights: &[u8]) -> Self {
        let mut columns = [0; WIDTH];
        columns[(WIDTH - heights.len()) / 2..][..heights.len()].copy_from_slice(heights);
        Self(columns)
    }

    pub(crate) fn size(self) -> u32 {
        self.0.into_iter().map(u32::from).sum()
    }

    pub(crate) fn height(self) -> u32 {
        self.0.into_iter().max().map_or(0, u32::from)
    }

    pub(crate) fn cells(self) -> Bits {
        let column = |column: usize| Bits::columns(1 << column) & Bits::rows_below(self.0[column].into());
        (0..WIDTH).map(column).fold(Bits::NONE, |cells, column| cells | column)
    }

    /// The fewest moves that turn one outline into another of the same size. Each takes one block over one border.
    pub(crate) fn distance(self, other: Self) -> usize {
        let mut surplus = 0;
        let crossing = |column: usize| {
            surplus += i32::from(self.0[column]) - i32::from(other.0[column]);
            surplus.unsigned_abs() as usize
        };
        (0..WIDTH).map(crossing).sum()
    }

    /// The outline after a block has gone from some column to a lower one beside it, if there is one.
    pub(crate) fn after_a_drop(mut self, rng: &mut Rng) -> Self {
        let borders = (1..WIDTH).flat_map(|right| [(right - 1, right), (right, right - 1)]);
        if let Some((from, to)) = borders.filter(|&(from, to)| self.0[from] > self.0[to]).choose(rng) {
            self.0[from] -= 1;
            self.0[to] += 1;
        }
        self
    }
}
