//! Finding the techniques in a solution.

use super::technique::Technique;
use crate::Puzzle;
use crate::chain::bits::{Bits, RIGHT, UP};
use crate::chain::cpu::Portable;
use crate::chain::grid::{Grid, Observer};
use crate::chain::{Color, Move};
use crate::solve::bound::{Bound, steps_needed};
use crate::solve::sideways::Sideways;

/// The techniques of the stored solution, in order. It has none unless it wins.
pub fn techniques(puzzle: &Puzzle) -> Vec<Technique> {
    let Some(solution) = puzzle.winning_solution() else { return Vec::new() };
    let line = PlayedSolution::new(puzzle.stack().0, solution, puzzle.moves().unwrap_or(solution.len()));
    Technique::ALL.iter().copied().filter(|&technique| line.uses(technique)).collect()
}

/// A solution, played out.
struct PlayedSolution {
    plays: Vec<PlayedMove>,
    limit: usize,
}

/// One move of a solution.
struct PlayedMove {
    before: Grid,
    swap: Move,
    /// The stack before each step.
    steps: Vec<Grid>,
}

impl PlayedSolution {
    fn new(mut grid: Grid, solution: &[Move], limit: usize) -> Self {
        let play = |&swap: &Move| {
            let mut play = PlayedMove { before: grid, swap, steps: Vec::new() };
            grid = grid.play(Portable, swap, &mut play);
            play
        };
        Self { plays: solution.iter().map(play).collect(), limit }
    }

    fn uses(&self, technique: Technique) -> bool {
        let any_play = |test: fn(&PlayedMove) -> bool| self.plays.iter().any(test);
        let any_step = |test: fn(&Grid) -> bool| self.plays.iter().flat_map(|play| &play.steps).any(test);
        let setting_up = &self.plays[..self.plays.len() - 1];
        match technique {
            Technique::Drop => any_play(|play| play.gap().meets(!play.before.filled().first_gaps())),
            Technique::Combo => {
                any_step(|grid| Color::all().filter(|&c| grid.blocks_of(c).meets(grid.matches())).count() > 1)
            }
            Technique::Pull => {
                any_play(|play| !play.gap().is_empty() && play.before.filled().meets(play.cells().moved(UP)))
            }
            Technique::Carry => (0..self.plays.len()).any(|first| self.carries_on(first)),
            Technique::Chain => any_play(|play| play.steps.len() >= 3),
            Technique::Cross => any_step(has_cross),
            Technique::Trap => self.has_trap(),
            Technique::Trade => setting_up.iter().any(|play| play.changes_of_need().filter(|c| c.is_lt()).count() == 2),
            Technique::Order => (1..setting_up.len()).any(|second| self.order_matters(second)),
            Technique::Detour => any_play(|play| play.changes_of_need().any(|change| change.is_gt())),
        }
    }

    /// Whether a block that this move takes sideways is taken further that way by a later one.
    fn carries_on(&self, first: usize) -> bool {
        let play = &self.plays[first];
        let side =
            |play: &PlayedMove, is_left: bool| if is_left { play.swap.left() } else { play.swap.left().moved(RIGHT) };
        [true, false].into_iter().any(|is_left| {
            let mut block = play.follow(side(play, is_left) & play.before.blocks());
            self.plays[first + 1..].iter().any(|later| {
                let taken_on = block.meets(side(later, is_left));
                block = later.follow(block);
                taken_on
            })
        })
    }

    fn has_trap(&self) -> bool {
        let (start, moves_left) = (self.plays[0].before, self.limit - 1);
        Move::each(start.moves()).map(|swap| start.swap(swap, &mut ())).filter(Grid::has_match).any(|matched| {
            let after = matched.settle(Portable, &mut ());
            !after.blocks().is_empty()
                && (moves_left == 0 || Bound::new(Sideways::shared(), &after, moves_left).is_none())
        })
    }

    fn order_matters(&self, second: usize) -> bool {
        let (earlier, later) = (&self.plays[second - 1], &self.plays[second]);
        if earlier.follow(earlier.cells() & earlier.before.filled()).meets(later.cells()) {
            return false;
        }
        let exchanged = [later, earlier].into_iter().chain(&self.plays[second + 1..]);
        let play = |grid: Grid, play: &PlayedMove| {
            if grid.moves().meets(play.swap.left()) { grid.play(Portable, play.swap, &mut ()) } else { grid }
        };
        !exchanged.fold(earlier.before, play).blocks().is_empty()
    }
}

impl Observer for PlayedMove {
    fn clear(&mut self, grid: &Grid, _cells: Bits) {
        self.steps.push(*grid);
    }
}

impl PlayedMove {
    fn cells(&self) -> Bits {
        self.swap.left() | self.swap.left().moved(RIGHT)
    }

    /// The empty one of the two cells, if there is one.
    fn gap(&self) -> Bits {
        self.cells() & !self.before.filled()
    }

    /// Where some filled cells are when the move is over. Those that clear are gone.
    fn follow(&self, cells: Bits) -> Bits {
        // A grid with the same outline, whose second plane marks the cells.
        let marked = Grid([Bits::NONE, cells, Bits::NONE, self.before.filled()]).swap(self.swap, &mut ());
        let after_step = |marked: Grid, step: &Grid| marked.without(step.matches());
        self.steps.iter().fold(marked, after_step).0[1]
    }

    /// How the steps that each colour needs after the swap compare with those before.
    fn changes_of_need(&self) -> impl Iterator<Item = std::cmp::Ordering> {
        let swapped = self.before.swap(self.swap, &mut ());
        Color::all().map(move |c| steps_needed(swapped.blocks_of(c)).cmp(&steps_needed(self.before.blocks_of(c))))
    }
}

fn has_cross(grid: &Grid) -> bool {
    let (upright, level) = (grid.threes(UP), grid.threes(RIGHT));
    (upright | upright.moved(UP) | upright.moved((0, 2))).meets(level | level.moved(RIGHT) | level.moved((2, 0)))
}
