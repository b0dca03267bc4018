//! What can be told about all the moves of a stack at once, without playing any.

use crate::chain::bits::{self, Bits, FLOOR, HEIGHT, RIGHT, UP};
use crate::chain::grid::Grid;

/// The moves that carry a block into an empty cell. They alone make anything fall.
#[inline(always)]
pub fn drops(grid: &Grid) -> Bits {
    grid.filled() ^ grid.filled() >> RIGHT
}

/// Every move that clears something, and a few that do not.
///
/// The stack is stable, so a new line of three must hold a block that moved: one that was swapped, one that sank
/// because the block under it left, or one that landed on the next column.
#[inline(always)]
pub fn may_clear(grid: &Grid) -> Bits {
    let alike = |shift: usize| grid.pairs(shift, grid.blocks());
    let (upright, level, one_apart) = (alike(UP), alike(RIGHT), alike(2 * RIGHT));
    let (rising, falling) = (alike(RIGHT + UP), alike(RIGHT - UP));

    // The cells with two alike just above, just below, just to the left and just to the right.
    let (two_above, two_below) = (upright >> UP, upright << (2 * UP));
    let (two_left, two_right) = (level << (2 * RIGHT), level >> RIGHT);
    let between = |over: Bits, under: Bits, above: Bits, below: Bits| over & (above | under) | under & below;

    let going_right = between(rising, falling, two_above >> RIGHT, two_below >> RIGHT) | one_apart & two_right >> RIGHT;
    let going_left = between(falling >> UP, rising << UP, two_above, two_below) | one_apart << RIGHT & two_left;

    // A block that leaves its column brings its neighbours together, and all above it sink into new rows.
    let closes_up = alike(2 * UP) << UP & (two_above | two_below);
    let sinks_into_line = between(falling >> UP, rising << RIGHT, two_right, two_left);
    let leaving = closes_up | and_all_below(sinks_into_line);

    // A block that lands needs two alike beside or under the place. Its own colour is not looked at.
    let tops = grid.filled() + FLOOR;
    let promising = tops & (two_below | two_left | two_right | one_apart << RIGHT);
    let over_promising = ((FLOOR << 15) - promising) & bits::rows_below(HEIGHT);
    // The block that was above it may sink to its side, and so be the second of the two.
    let with_its_twin = upright & tops >> RIGHT | upright >> RIGHT & tops;

    let (from_left, from_right) = (drops(grid) & grid.filled(), drops(grid) & !grid.filled());
    let drop_clears =
        from_left & (leaving | over_promising >> RIGHT) | from_right & (leaving >> RIGHT | over_promising);
    drops(grid) & (drop_clears | with_its_twin) | !drops(grid) & (going_right | going_left)
}

#[inline(always)]
fn and_all_below(mut cells: Bits) -> Bits {
    // No shift may pass the four spare bits between columns.
    for rows in [1, 2, 4, 4] {
        cells |= cells >> rows & bits::rows_below(HEIGHT);
    }
    cells
}

/// The moves that give the same stack whether they come before or after the move at `index`, if nothing clears.
///
/// Two moves commute when neither touches a cell that the other does. A swap of two blocks touches those two. A drop
/// touches its own column from its row up, and the empty cells of the next column.
#[inline(always)]
pub fn commuting(index: usize, drops: Bits) -> Bits {
    let (column, row) = bits::place(index);
    let near = bits::column(column) >> RIGHT | bits::column(column) | bits::column(column) << RIGHT;
    let (lower, higher) = (bits::rows_below(row), !bits::rows_below(row + 1));
    !near | !drops & lower | if drops >> index & 1 == 0 { higher } else { 0 }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chain::plain::random_stack;

    #[test]
    fn no_move_that_clears_is_overlooked() {
        let (mut clearing, mut flagged) = (0, 0);
        for seed in 0..20_000 {
            let stack = random_stack(seed, 6 + seed as usize % 100);
            let may_clear = may_clear(&stack.0) & stack.0.moves();
            for index in bits::each(stack.0.moves()).filter(|index| stack.0.swap(1 << index, &mut ()).matches(0) != 0) {
                assert_eq!(may_clear >> index & 1, 1, "{stack} at {:?}", bits::place(index));
                clearing += 1;
            }
            flagged += may_clear.count_ones();
        }
        assert!(flagged < 2 * clearing, "{flagged} moves were flagged for {clearing} that clear");
    }

    #[test]
    fn commuting_moves_give_the_same_stack_in_either_order() {
        for seed in 0..300 {
            let grid = random_stack(seed, 6 + seed as usize % 100).0;
            let both = |first: usize, second: usize| grid.swap(1 << first, &mut ()).swap(1 << second, &mut ());
            for a in bits::each(grid.moves()) {
                for b in bits::each(grid.moves() & commuting(a, drops(&grid))) {
                    assert_eq!(both(a, b), both(b, a), "seed {seed}, cells {a} and {b}");
                }
            }
        }
    }
}
