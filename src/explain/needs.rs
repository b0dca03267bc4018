//! Counting each colour by column, as people do and as the search's lower bound does.

use crate::chain::bits::{Bits, WIDTH};
use crate::chain::{Color, Stack};
use crate::solve::bound::steps_needed;

/// What the blocks of one colour need before they can all clear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ColorNeed {
    /// The colour.
    pub color: Color,
    /// How many of its blocks stand in each column, from the left.
    pub columns: [usize; Stack::WIDTH],
    /// The fewest sideways steps, of one block each, after which the columns hold whole lines: three or more in one
    /// column, or one each in three or more side by side. A move takes one step at most for a colour, so a win needs at
    /// least this many moves. It is `None` for one or two blocks, which can never clear.
    pub steps: Option<usize>,
}

impl ColorNeed {
    /// How many blocks the colour has.
    pub fn blocks(&self) -> usize {
        self.columns.iter().sum()
    }
}

/// What each colour in the stack needs, in the order of the colours.
pub fn needs(stack: &Stack) -> Vec<ColorNeed> {
    let need = |color: Color| {
        let blocks: Bits = stack.0.blocks_of(color);
        let columns: [usize; WIDTH] = std::array::from_fn(|column| blocks.rows_in(column).count_ones() as usize);
        (!blocks.is_empty()).then(|| ColorNeed { color, columns, steps: steps_needed(blocks) })
    };
    Color::all().filter_map(need).collect()
}
