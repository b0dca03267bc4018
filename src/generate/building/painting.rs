//! Colours for the groups of a [carved](super::carving) chain, so that just those groups match, each in its turn.

use rand::seq::SliceRandom;

use super::carving::{CarvedStep, Sketch};
use crate::chain::bits::{Bits, RIGHT};
use crate::chain::grid::Grid;
use crate::chain::{Cell, Color, Move, timing};
use crate::generate::random::Rng;

/// All that is to happen to a stack.
pub(super) struct Script<'a> {
    pub moves: &'a [Move],
    pub steps: &'a [CarvedStep],
}

impl Script<'_> {
    /// The sketch with every blank painted from the palette, in at least `fewest` colours if it can be.
    pub(super) fn paint(&self, start: Sketch, palette: &mut [Color], fewest: usize, rng: &mut Rng) -> Option<Grid> {
        let mut groups = self.groups_at_the_start(start);
        groups.shuffle(rng);
        // Those that hold a drawn block have no choice, and so come first.
        groups.sort_by_key(|group| !group.meets(start.0.blocks()));
        let mut grid = start.0;
        for (done, &group) in groups.iter().enumerate() {
            let is_used = |color: Color| !grid.blocks_of(color).is_empty();
            let must_be_new = Color::all().filter(|&color| is_used(color)).count() + groups.len() - done <= fewest;
            let drawn = group & grid.blocks();
            let suits = |color: &Color| match drawn.is_empty() {
                true => !(must_be_new && is_used(*color)),
                false => !drawn.meets(!grid.blocks_of(*color)),
            };
            palette.shuffle(rng);
            let mut painted = palette.iter().copied().filter(suits).map(|color| grid.with(group, Cell::Block(color)));
            grid = painted.find(|&grid| self.is_followed_by(grid))?;
        }
        Some(grid)
    }

    /// Where the cells of each group stand before the first move.
    fn groups_at_the_start(&self, start: Sketch) -> Vec<Bits> {
        let mut groups: Vec<_> = self.steps.iter().map(|step| step.groups.map(|_| Bits::NONE)).collect();
        for cell in start.to_clear().indices().map(Bits::at) {
            // A grid with the same outline, whose second plane marks the cell.
            let mut marked = Grid([Bits::NONE, cell, Bits::NONE, start.0.filled()]).after_swaps(self.moves);
            for (step, at_the_start) in self.steps.iter().zip(&mut groups) {
                if let Some(group) = step.groups.iter().position(|group| group.meets(marked.0[1])) {
                    at_the_start[group] |= cell;
                    break;
                }
                marked = marked.without(step.cells);
            }
        }
        groups.into_iter().flatten().filter(|group| !group.is_empty()).collect()
    }

    /// Whether each move changes something, and nothing matches but in its step, as far as the grid is painted.
    fn is_followed_by(&self, mut grid: Grid) -> bool {
        for &swap in self.moves {
            if grid.has_match() || grid.pairs(RIGHT).meets(swap.left()) {
                return false;
            }
            grid = grid.swap(swap, &mut ());
        }
        for step in self.steps {
            if grid.matches().meets(!step.cells) || !timing::lands_together(&grid, step.fallen_from) {
                return false;
            }
            grid = grid.without(step.cells);
        }
        true
    }
}
