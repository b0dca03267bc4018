//! The figures that groups make, and how one is pushed into a stack.

use crate::chain::bits::{Bits, LEFT, RIGHT, UP};
use crate::chain::grid::Grid;
use crate::generate::random::{Rng, below};

pub(crate) const MOST_GROUPS_PER_STEP: u32 = 2;
pub(crate) const MOST_BLOCKS_PER_GROUP: u32 = 7;
pub(crate) const MOST_BLOCKS_PER_STEP: u32 = MOST_GROUPS_PER_STEP * MOST_BLOCKS_PER_GROUP;

/// An upright stem, with a level bar across it. A plain run is one whose other part is a single block.
#[derive(Clone, Copy)]
pub(crate) struct Figure {
    tall: usize,
    /// How far above the stem's foot the bar is.
    bar_height: usize,
    /// How far the bar reaches to the left and to the right of the stem.
    arms: [usize; 2],
}

impl Figure {
    pub(crate) fn upright(tall: usize) -> Self {
        Self { tall, bar_height: 0, arms: [0, 0] }
    }

    /// A level run that reaches so far to the left and to the right of its foot.
    pub(crate) fn level(arms: [usize; 2]) -> Self {
        Self { tall: 1, bar_height: 0, arms }
    }

    /// A random figure of up to `most` blocks, or of three.
    pub(crate) fn random(most: usize, rng: &mut Rng) -> Self {
        // Level runs are the easiest to break again, so more of them end up in puzzles than these odds say.
        let (wide, tall) = match below(100, rng) {
            0..23 => (3, 1),
            23..49 => (1, 3),
            49..57 => (4, 1),
            57..65 => (1, 4),
            65..69 => (5, 1),
            69..71 => (1, 5),
            71..94 => (3, 3),
            94..98 => (4, 3),
            98 => (3, 4),
            _ => (3, 5),
        };
        let (wide, tall) = match wide + tall - 1 {
            blocks if blocks <= most => (wide, tall),
            _ if wide >= tall => (3, 1),
            _ => (1, 3),
        };
        let left = below(wide, rng);
        Self { tall, bar_height: below(tall, rng), arms: [left, wide - 1 - left] }
    }

    pub(crate) fn blocks(self) -> usize {
        self.tall + self.arms[0] + self.arms[1]
    }

    /// Where the stem's foot can go, so that nothing hangs, nothing leaves the `space`, and a target is hit.
    pub(crate) fn places(self, grid: &Grid, space: Bits) -> Bits {
        self.places_on(grid, space, targets(grid))
    }

    /// The same, with these targets.
    #[inline(always)]
    pub(crate) fn places_on(self, grid: &Grid, space: Bits, targets: Bits) -> Bits {
        let gaps = grid.filled().first_gaps();
        let takes = |blocks: usize| {
            let has_room = gaps & space.seen_at((0, blocks as i32 - 1));
            (grid.filled() | gaps) & has_room.whole_columns()
        };
        let (mut places, mut hits) = (takes(self.tall), targets);
        let down_to_foot = (0, self.bar_height as i32);
        for (length, direction) in self.arms.into_iter().zip([LEFT, RIGHT]) {
            let (mut fits, mut hit) = (takes(1).seen_at(down_to_foot), targets.seen_at(down_to_foot));
            for _ in 0..length {
                (fits, hit) = (fits.seen_at(direction), hit.seen_at(direction));
                (places, hits) = (places & fits, hits | hit);
            }
        }
        places & hits
    }

    /// The figure with its foot at one of its [`places`](Self::places).
    pub(crate) fn at(self, (column, row): (usize, usize)) -> Group {
        let bar_columns = (2 << (column + self.arms[1])) - (1 << (column - self.arms[0]));
        let stem = Bits::columns(1 << column) & Bits::rows(((1 << self.tall) - 1) << row);
        let arms = Bits::columns(bar_columns) & Bits::rows(1 << (row + self.bar_height)) & !stem;
        Group { cells: stem | arms, over_arms: arms.and_above(), over_foot: stem.and_above(), tall: self.tall as i32 }
    }
}

/// The cells where a new block would break a run. With no run on the board, any cell will do.
pub(crate) fn targets(grid: &Grid) -> Bits {
    let (upright, level) = (grid.threes(UP), grid.threes(RIGHT));
    if !upright.is_empty() {
        // Inside the run, and with fewer than three left on either side.
        (upright.moved(UP) | upright.moved((0, 2))) & !(upright | upright.moved((0, 3)))
    } else {
        (level | level.moved(RIGHT) | level.moved((2, 0))).and_below() | Bits::all_if(level.is_empty())
    }
}

/// A figure in its place.
pub(crate) struct Group {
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
    pub(crate) fn push_up(&self, cells: Bits) -> Bits {
        let (by_arms, by_stem) = (cells & self.over_arms, cells & self.over_foot);
        cells & !(by_arms | by_stem) | by_arms.moved(UP) | by_stem.moved((0, self.tall))
    }
}
