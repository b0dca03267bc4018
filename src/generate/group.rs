//! The shapes of groups, and how one is pushed into a stack.

use super::random::{Rng, below, random_cell};
use crate::chain::bits::{self, Bits, FLOOR, HEIGHT, RIGHT, UP, WIDTH};
use crate::chain::grid::Grid;

/// A level bar and an upright stem that share a block. A plain run is one whose other part is that block alone.
#[derive(Clone, Copy)]
pub struct Shape {
    wide: usize,
    tall: usize,
}

impl Shape {
    pub const MOST_BLOCKS: u32 = 7;

    /// A random shape of up to `most` blocks, or of three.
    pub fn random(most: usize, rng: &mut Rng) -> Self {
        // Level runs are the easiest to break again, and crossings the hardest. These odds make up for that.
        let (wide, tall) = match below(100, rng) {
            0..22 => (3, 1),
            22..50 => (1, 3),
            50..58 => (4, 1),
            58..68 => (1, 4),
            68..72 => (5, 1),
            72..74 => (1, 5),
            74..93 => (3, 3),
            93..97 => (4, 3),
            97..99 => (3, 4),
            _ => (3, 5),
        };
        match (Self { wide, tall }) {
            shape if shape.blocks() <= most => shape,
            _ if wide >= tall => Self { wide: 3, tall: 1 },
            _ => Self { wide: 1, tall: 3 },
        }
    }

    pub fn blocks(self) -> usize {
        self.wide + self.tall - 1
    }

    /// A random place for this shape that has a chance to break a line of three.
    ///
    /// It is `None` if the group would hang in the air or stand off the board.
    pub fn place(self, grid: &Grid, rng: &mut Rng) -> Option<Group> {
        let (column, row) = aim(grid, rng);
        let first_left = (column + 1).saturating_sub(self.wide);
        let left = first_left + below(column.min(WIDTH - self.wide) + 1 - first_left, rng);
        let (stem, bar_height) = (left + below(self.wide, rng), below(self.tall, rng));
        let foot = if stem == column { row } else { row.checked_sub(bar_height)? };
        if foot + self.tall > HEIGHT {
            return None;
        }
        let bar_floor = FLOOR >> (RIGHT * (WIDTH - self.wide)) << (RIGHT * left) & !bits::column(stem);
        let group = Group { arms: bar_floor << (foot + bar_height), foot: bits::cell(stem, foot), tall: self.tall };
        let supported = grid.filled() << UP | FLOOR;
        ((group.arms | group.foot) & !supported == 0).then_some(group)
    }
}

/// A cell where a new block would break a line of three, or with no such line, any cell that has support.
fn aim(grid: &Grid, rng: &mut Rng) -> (usize, usize) {
    let (upright, level) = (grid.threes(UP, grid.blocks()), grid.threes(RIGHT, grid.blocks()));
    if let Some((column, row)) = random_cell(upright << UP | upright << (2 * UP), rng) {
        return (column, row);
    }
    let (column, top) = random_cell(level | level << RIGHT | level << (2 * RIGHT), rng).unwrap_or_else(|| {
        let column = below(WIDTH, rng);
        (column, grid.column_height(column))
    });
    (column, below(top + 1, rng))
}

/// A shape in its place.
pub struct Group {
    /// The bar, without the block that it shares with the stem.
    arms: Bits,
    /// The stem's lowest cell.
    foot: Bits,
    tall: usize,
}

impl Group {
    pub fn cells(&self) -> Bits {
        self.arms | ((self.foot << self.tall) - self.foot)
    }

    /// Where `cells` are once the group has pushed up what stood in its place.
    #[inline(always)]
    pub fn push_up(&self, cells: Bits) -> Bits {
        let from_here_up = |marks: Bits| ((FLOOR << HEIGHT) - marks) & bits::rows_below(HEIGHT);
        let (by_one, by_stem) = (from_here_up(self.arms), from_here_up(self.foot));
        cells & !(by_one | by_stem) | (cells & by_one) << UP | (cells & by_stem) << self.tall
    }

    /// Whether no column of `grid` would grow past `max_height`.
    pub fn fits(&self, grid: &Grid, max_height: usize) -> bool {
        (self.push_up(grid.filled()) | self.cells()) & !bits::rows_below(max_height) == 0
    }
}
