//! The shapes of groups, and how one is pushed into a stack.

use super::random::{Rng, below};
use crate::chain::bits::{Bits, HEIGHT, RIGHT, UP, WIDTH};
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

    /// A random place for this shape with one of its blocks at `target`, unless it would hang or stand off the board.
    #[inline(always)]
    pub fn place(self, grid: &Grid, (column, row): (usize, usize), rng: &mut Rng) -> Option<Group> {
        let first_left = (column + 1).saturating_sub(self.wide);
        let left = first_left + below(column.min(WIDTH - self.wide) + 1 - first_left, rng);
        let (stem_column, bar_height) = (left + below(self.wide, rng), below(self.tall, rng));
        let foot = if stem_column == column { row } else { row.checked_sub(bar_height)? };
        if foot + self.tall > HEIGHT {
            return None;
        }
        let bar = Bits::columns(((1 << self.wide) - 1) << left) & Bits::rows(1 << (foot + bar_height));
        let stem = Bits::columns(1 << stem_column) & Bits::rows(((1 << self.tall) - 1) << foot);
        let arms = bar & !stem;
        let supported = grid.filled().moved(UP) | Bits::FLOOR;
        let hangs = (arms | Bits::cell(stem_column, foot)).meets(!supported);
        let (over_arms, over_foot) = (arms.and_above(), stem.and_above());
        (!hangs).then_some(Group { cells: bar | stem, over_arms, over_foot, tall: self.tall as i32 })
    }
}

/// The cells where a new block would break a line of three. With no such line, they are all that have support.
#[inline(always)]
pub fn targets(grid: &Grid) -> Bits {
    let (upright, level) = (grid.threes(UP), grid.threes(RIGHT));
    if !upright.is_empty() {
        upright.moved(UP) | upright.moved((0, 2))
    } else if !level.is_empty() {
        (level | level.moved(RIGHT) | level.moved((2, 0))).and_below()
    } else {
        grid.filled() | grid.filled().first_gaps()
    }
}

/// A shape in its place.
pub struct Group {
    pub cells: Bits,
    /// What the bar pushes up by one row.
    over_arms: Bits,
    /// What the stem pushes up by its height.
    over_foot: Bits,
    tall: i32,
}

impl Group {
    /// Where `cells` are once the group has pushed up what stood in its place.
    #[inline(always)]
    pub fn push_up(&self, cells: Bits) -> Bits {
        let (by_arms, by_stem) = (cells & self.over_arms, cells & self.over_foot);
        cells & !(by_arms | by_stem) | by_arms.moved(UP) | by_stem.moved((0, self.tall))
    }

    /// Whether no column of `grid` would grow past `max_height`.
    #[inline(always)]
    pub fn fits(&self, grid: &Grid, max_height: usize) -> bool {
        !(self.push_up(grid.filled()) | self.cells).meets(!Bits::rows_below(max_height))
    }
}
