//! Stages 2 and 3: a chain, built backward.
//!
//! The last step goes on an empty board. Each earlier step is pushed in so that it breaks up the matches that stand
//! there. When it clears, the blocks fall back to just where they were, and so the rest of the chain is known to work.
//!
//! A shape is drawn first, and then tried in the places where it can stand and break a match. Drawing shape and place
//! blindly together would favour whatever fits most easily, which is a thin tower of upright threes.

use rand::RngExt;

use super::group::{Group, Shape, targets};
use super::pick::Plan;
use super::random::{Rng, below, random_cell};
use super::reverse::ReverseMoves;
use crate::chain::bits::{Bits, WIDTH};
use crate::chain::grid::Grid;
use crate::chain::{Cell, Color, timing};

pub const MOST_GROUPS_PER_STEP: u32 = 2;
pub const MOST_BLOCKS_PER_STEP: u32 = MOST_GROUPS_PER_STEP * Shape::MOST_BLOCKS;

const PERCENT_OF_STEPS_WITH_TWO_GROUPS: u32 = 28;
const PLACES_PER_DRAW: usize = 4;
/// After this many draws of shapes that found no place, two steps are taken back.
const DRAWS_PER_STEP: usize = 5;
/// The work, in tries at a step for each planned step, after which a chain is given up.
const PATIENCE: usize = 20;

/// A stack that is about to clear itself.
pub struct Chain {
    pub grid: Grid,
    pub clears: Vec<usize>,
}

pub fn build(plan: &Plan, rng: &mut Rng) -> Option<Chain> {
    let mut grids = Vec::with_capacity(plan.steps);
    for _ in 0..PATIENCE * plan.steps {
        let later = grids.last().copied().unwrap_or_default();
        let step = Step::new(plan, later, plan.steps - grids.len() - 1);
        match (0..DRAWS_PER_STEP).find_map(|_| step.draw(rng)) {
            Some(grid) => grids.push(grid),
            None => grids.truncate(grids.len().saturating_sub(2)),
        }
        if grids.len() == plan.steps {
            let clears = grids.iter().rev().map(|grid| grid.matches().len()).collect();
            return Some(Chain { grid: grids.pop()?, clears });
        }
    }
    None
}

/// The task of putting one more step in front of a chain.
struct Step<'a> {
    plan: &'a Plan,
    /// The stack that this step must leave.
    later: Grid,
    /// How many more steps will go in front of this one.
    earlier_steps: usize,
    /// The colours that `later` lacks, one bit for each of the plan's.
    unused: u8,
}

impl<'a> Step<'a> {
    fn new(plan: &'a Plan, later: Grid, earlier_steps: usize) -> Self {
        let lacks = |(i, &color): (usize, &Color)| u8::from(later.blocks_of(color).is_empty()) << i;
        Self { plan, later, earlier_steps, unused: plan.colors.iter().enumerate().map(lacks).sum() }
    }

    /// Draws shapes, and tries places for them.
    fn draw(&self, rng: &mut Rng) -> Option<Grid> {
        // The top of the board is hard to fill, so a row's worth is kept in hand.
        let taken = self.later.filled().len() + 3 * self.earlier_steps + WIDTH;
        let room = (WIDTH * self.plan.max_height).saturating_sub(taken);
        let room = room.min(3 + 4 * room / (self.earlier_steps + 3));
        let first = Shape::random(room, rng);
        let spare = room.saturating_sub(first.blocks());
        let needs_two = self.unused.count_ones() as usize > self.earlier_steps + 1;
        let wants_two = spare >= 3 && rng.random_ratio(PERCENT_OF_STEPS_WITH_TWO_GROUPS, 100);
        let second = (needs_two || wants_two).then(|| Shape::random(spare, rng));
        let mut places = first.places(&self.later, self.plan.max_height);
        for _ in 0..PLACES_PER_DRAW {
            let (column, row) = random_cell(places, rng)?;
            places &= !Bits::cell(column, row);
            if let Some(grid) = self.insert(first.at((column, row)), second, rng) {
                return Some(grid);
            }
        }
        None
    }

    /// Pushes in one group or two, and keeps the result if it passes every check.
    fn insert(&self, first: Group, second: Option<Shape>, rng: &mut Rng) -> Option<Grid> {
        // Until their colours are chosen the new blocks are stones, which is to say frozen: they cannot match.
        let push = |grid: Grid, group: &Group| grid.map(|plane| group.push_up(plane)).with(group.cells, Cell::Stone);
        let mut grid = push(self.later, &first);
        let groups: &[Bits] = match second {
            None => &[first.cells],
            Some(shape) => {
                let second = shape.at(random_cell(shape.places(&grid, self.plan.max_height), rng)?);
                grid = push(grid, &second);
                &[second.push_up(first.cells), second.cells]
            }
        };
        if grid.has_match() || !self.plan.suits(&grid) || !timing::lands_together(&self.later, grid.blocks()) {
            return None;
        }
        let grid = self.paint(grid, groups, rng)?;
        let can_go_on = match self.earlier_steps {
            0 => ReverseMoves::new(&grid, self.plan.max_height).draw(rng).is_some(),
            _ => !targets(&grid).is_empty(),
        };
        can_go_on.then_some(grid)
    }

    /// Gives each group a colour with which it, and nothing else, matches.
    fn paint(&self, mut grid: Grid, groups: &[Bits], rng: &mut Rng) -> Option<Grid> {
        let (colors, mut unused, mut painted) = (&self.plan.colors, self.unused, Bits::NONE);
        for (done, &cells) in groups.iter().enumerate() {
            let groups_to_come = groups.len() - done - 1 + self.earlier_steps;
            let must_be_new = unused.count_ones() as usize > groups_to_come;
            let start = below(colors.len(), rng);
            painted |= cells;
            let (choice, with_color) = (start..colors.len())
                .chain(0..start)
                .filter(|choice| !must_be_new || unused >> choice & 1 == 1)
                .map(|choice| (choice, grid.with(cells, Cell::Block(colors[choice]))))
                .find(|(_, grid)| grid.matches() == painted)?;
            (grid, unused) = (with_color, unused & !(1 << choice));
        }
        (self.earlier_steps > 0 || unused == 0).then_some(grid)
    }
}
