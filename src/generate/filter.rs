//! Stage 7: no two puzzles alike, and no giveaways.

use std::collections::{BTreeMap, BTreeSet};

use crate::chain::bits::{Bits, HEIGHT, WIDTH};
use crate::chain::grid::Grid;
use crate::chain::{Cell, Color, Move, Stack};

/// After this many repeated clears in a row, they are taken to have run out, and each may be used once more.
const REPEATS_UNTIL_REUSE: u32 = 24;

/// What has been generated so far.
pub struct Seen {
    uses: BTreeMap<Vec<usize>, u32>,
    uses_allowed: u32,
    repeats_in_a_row: u32,
    stacks: BTreeSet<Grid>,
}

impl Seen {
    pub fn new(recent_clears: &[Vec<usize>]) -> Self {
        let uses = recent_clears.iter().map(|clears| (clears.clone(), 1)).collect();
        Self { uses, uses_allowed: 1, repeats_in_a_row: 0, stacks: BTreeSet::new() }
    }

    pub fn is_used_up(&self, clears: &[usize]) -> bool {
        self.uses.get(clears).is_some_and(|&uses| uses >= self.uses_allowed)
    }

    /// Whether a chain with these clears may go on. Each refusal brings their reuse nearer.
    pub fn admits(&mut self, clears: &[usize]) -> bool {
        let admitted = !self.is_used_up(clears);
        self.repeats_in_a_row = if admitted { 0 } else { self.repeats_in_a_row + 1 };
        if self.repeats_in_a_row == REPEATS_UNTIL_REUSE {
            (self.uses_allowed, self.repeats_in_a_row) = (self.uses_allowed + 1, 0);
        }
        admitted
    }

    /// Notes a puzzle, unless its [`likeness`] has been seen.
    pub fn insert(&mut self, likeness: Grid, clears: Vec<usize>) -> bool {
        let new = self.stacks.insert(likeness);
        if new {
            *self.uses.entry(clears).or_default() += 1;
        }
        new
    }
}

/// The one grid that stands for a stack, its mirror image and all their recolourings, wherever on the floor they are.
pub fn likeness(stack: &Stack) -> Grid {
    let read = |columns: &mut dyn Iterator<Item = usize>| {
        let (mut grid, mut colors) = (Grid::default(), Vec::with_capacity(Color::COUNT));
        for (to, from) in columns.skip_while(|&column| stack.cell(column, 0) == Cell::Empty).enumerate() {
            for row in 0..HEIGHT {
                let Cell::Block(color) = stack.cell(from, row) else { break };
                let order = colors.iter().position(|&seen| seen == color).unwrap_or_else(|| {
                    colors.push(color);
                    colors.len() - 1
                });
                grid = grid.with(Bits::cell(to, row), Cell::Block(Color::from_index(order)));
            }
        }
        grid
    };
    read(&mut (0..WIDTH)).min(read(&mut (0..WIDTH).rev()))
}

/// Whether more than one swap clears something, so that finding a match is not yet the answer.
pub fn has_decoy(stack: &Stack) -> bool {
    Move::each(stack.0.moves()).filter(|&swap| stack.0.swap(swap, &mut ()).has_match()).count() > 1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mirror_images_and_recolourings_are_alike() {
        let of = |text: &str| likeness(&text.parse().unwrap());
        assert_eq!(of("2...../1121.."), of(".....5/..3533"));
        assert_eq!(of("2...../1121.."), of(".2..../.1121."));
        assert_ne!(of("2...../1121.."), of(".2..../1121.."));
    }

    #[test]
    fn clears_come_back_only_after_many_repeats_in_a_row() {
        let mut seen = Seen::new(&[vec![3, 3]]);
        assert!(seen.admits(&[3, 4]));
        let refusals = (0..100).take_while(|_| !seen.admits(&[3, 3])).count();
        assert_eq!(refusals, REPEATS_UNTIL_REUSE as usize);
    }
}
