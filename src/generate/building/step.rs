//! One more step in front of a chain.
//!
//! Figures are drawn first, and then tried in the places where they can stand and break a match. Drawing figure and
//! place blindly together would favour whatever fits most easily, which is a thin tower of upright threes.

use super::group::{Figure, Group, MOST_BLOCKS_PER_GROUP, targets};
use super::pick::Plan;
use super::reverse::ReverseMoves;
use super::slab;
use crate::chain::bits::{Bits, WIDTH};
use crate::chain::grid::Grid;
use crate::chain::{Cell, Color, timing};
use crate::generate::random::{Rng, below, percent, random_cell};

const PERCENT_OF_STEPS_WITH_TWO_GROUPS: u32 = 28;
const PLACES_PER_DRAW: usize = 4;
/// How often figures are drawn to find some with the right number of blocks.
const DRAWS_FOR_A_SIZE: usize = 16;
/// A finish of this many blocks may be a [slab].
const SMALLEST_SLAB: usize = 6;

/// The task of putting one more step in front of a chain.
pub(super) struct Step<'a> {
    plan: &'a Plan,
    /// The stack that this step must leave.
    later: Grid,
    /// How many more steps will go in front of this one.
    earlier_steps: usize,
    /// The colours that `later` lacks, one bit for each of the plan's.
    unused: u8,
    fewest_blocks: usize,
    most_blocks: usize,
}

/// A stack with new groups pushed into it. Until their colours are chosen they are stones, and so cannot match.
#[derive(Clone, Copy)]
struct Unpainted {
    grid: Grid,
    groups: [Bits; slab::MOST_GROUPS],
    count: usize,
}

impl Unpainted {
    #[inline(always)]
    fn push(&mut self, group: &Group) {
        self.grid = self.grid.map(|plane| group.push_up(plane)).with(group.cells, Cell::Stone);
        self.groups[..self.count].iter_mut().for_each(|cells| *cells = group.push_up(*cells));
        self.groups[self.count] = group.cells;
        self.count += 1;
    }
}

impl<'a> Step<'a> {
    pub(super) fn new(plan: &'a Plan, later: Grid, earlier_steps: usize) -> Self {
        let lacks = |(i, &color): (usize, &Color)| u8::from(later.blocks_of(color).is_empty()) << i;
        let unused = plan.colors.iter().enumerate().map(lacks).sum();
        let least = if later.blocks().is_empty() { plan.finish } else { 3 };
        let (fewest_blocks, most_blocks) = match plan.blocks {
            Some(blocks) => {
                let left = blocks - later.blocks().len();
                let most_for_each = (left / (earlier_steps + 1) + 2).max(MOST_BLOCKS_PER_GROUP as usize);
                (left.saturating_sub(most_for_each * earlier_steps).max(least), left - 3 * earlier_steps)
            }
            None => {
                // The top of the board is hard to fill, so a row's worth is kept in hand.
                let taken = later.filled().len() + 3 * earlier_steps + WIDTH;
                let room = (WIDTH * plan.ceiling).saturating_sub(taken);
                (least, room.min(least + 4 * room / (earlier_steps + 3)).max(least))
            }
        };
        Self { plan, later, earlier_steps, unused, fewest_blocks, most_blocks }
    }

    /// Draws figures, and tries places for them.
    pub(super) fn draw(&self, rng: &mut Rng) -> Option<Grid> {
        let start = Unpainted { grid: self.later, groups: [Bits::NONE; slab::MOST_GROUPS], count: 0 };
        if self.later.blocks().is_empty() && self.fewest_blocks >= SMALLEST_SLAB && percent(50, rng) {
            let blocks = self.most_blocks.min(self.fewest_blocks + below(3, rng));
            let mut stack = start;
            slab::draw(blocks, self.plan, &self.later, rng)?.iter().for_each(|group| stack.push(group));
            return self.accept(&stack, rng);
        }
        let (first, second) = (0..DRAWS_FOR_A_SIZE).find_map(|_| self.figures(rng))?;
        let mut places = first.places(&self.later, self.plan.space);
        for _ in 0..PLACES_PER_DRAW {
            let (column, row) = random_cell(places, rng)?;
            places &= !Bits::cell(column, row);
            let mut stack = start;
            stack.push(&first.at((column, row)));
            if let Some(second) = second {
                let Some(place) = random_cell(second.places(&stack.grid, self.plan.space), rng) else { continue };
                stack.push(&second.at(place));
            }
            if let Some(grid) = self.accept(&stack, rng) {
                return Some(grid);
            }
        }
        None
    }

    /// One figure or two, if they happen to have a number of blocks that this step may have.
    fn figures(&self, rng: &mut Rng) -> Option<(Figure, Option<Figure>)> {
        let first = Figure::random(self.most_blocks, rng);
        let spare = self.most_blocks.saturating_sub(first.blocks());
        let needs_two =
            self.unused.count_ones() as usize > self.earlier_steps + 1 || first.blocks() < self.fewest_blocks;
        let wants_two = spare >= 3 && percent(PERCENT_OF_STEPS_WITH_TWO_GROUPS, rng);
        let second = (needs_two || wants_two).then(|| Figure::random(spare, rng));
        let blocks = first.blocks() + second.map_or(0, Figure::blocks);
        let is_too_many = blocks > self.most_blocks && self.plan.blocks.is_some();
        (blocks >= self.fewest_blocks && !is_too_many).then_some((first, second))
    }

    /// The stack with its new groups painted, if it passes every check.
    fn accept(&self, stack: &Unpainted, rng: &mut Rng) -> Option<Grid> {
        let Unpainted { grid, groups, count } = stack;
        let groups = &groups[..*count];
        if grid.has_match() || !self.plan.suits(grid) || !self.plan.can_be_filled(grid) {
            return None;
        }
        let left_to_fall = groups.iter().fold(grid.filled(), |cells, &group| cells & !group);
        if !timing::lands_together(&self.later, left_to_fall) {
            return None;
        }
        let grid = self.paint(*grid, groups, rng)?;
        let can_go_on = match self.earlier_steps {
            0 => ReverseMoves::new(&grid, self.plan.ceiling).draw(rng).is_some(),
            _ => !targets(&grid).is_empty(),
        };
        can_go_on.then_some(grid)
    }

    /// Gives each group a colour with which it, and nothing else, matches.
    fn paint(&self, mut grid: Grid, groups: &[Bits], rng: &mut Rng) -> Option<Grid> {
        let colors = &self.plan.colors;
        let mut unused = self.unused;
        let mut painted = Bits::NONE;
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
            grid = with_color;
            unused &= !(1 << choice);
        }
        (self.earlier_steps > 0 || unused == 0).then_some(grid)
    }
}
