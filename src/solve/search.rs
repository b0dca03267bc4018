//! The exhaustive search: depth first, one move deeper each time.
//!
//! It skips a move only when that move cannot lead to what is sought, for one of these reasons:
//!
//! - The [lower bound](super::bound) says that too few moves would be left.
//! - The move has to clear, and [cannot](super::lookahead::may_clear).
//! - It undoes the move before. That would leave a shorter win, and the shallower searches found none.
//! - It [commutes](super::lookahead::commuting) with the move before, and the other order has been searched.
//! - The [table](super::table) says that the stack has been searched before.
//!
//! So the win that it finds is the first in the order of the moves, whatever the table happens to hold.

use super::bound::Bound;
use super::lookahead::{commuting, drops, may_clear};
use super::sideways::Sideways;
use super::table::Table;
use crate::chain::Move;
use crate::chain::bits::{self, Bits};
use crate::chain::cpu::Cpu;
use crate::chain::grid::Grid;

/// With fewer moves left, searching again is cheaper than looking in the table.
const MOVES_WORTH_STORING: usize = 3;
/// How many stacks are stored between two questions whether to stop: about a millisecond's work.
const STACKS_PER_POLL: u32 = 512;

/// The kind of win that is sought.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    AnyWin,
    /// A win in which some move before the last clears.
    EarlyClear,
    /// A win in which only the last move clears.
    OneChain,
}

/// The search was told to stop, and has shown nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the search was stopped before it had an answer")]
#[non_exhaustive]
pub struct Stopped;

/// A win, if there is one.
pub type Found = Result<Option<Vec<Move>>, Stopped>;

pub struct Search<'a, C> {
    cpu: C,
    sideways: &'static Sideways,
    table: Table,
    stop: &'a dyn Fn() -> bool,
    stacks: u32,
    /// A last move, and the stack before it, that does not count as a win.
    ignored_finish: Option<(Grid, Move)>,
    /// The moves of the win that was found, last first.
    line: Vec<Move>,
}

/// A stack in the search.
struct Node {
    grid: Grid,
    bound: Bound,
    moves: usize,
    goal: Goal,
    /// Moves that are known to lead to nothing from here.
    fruitless: Bits,
}

impl<'a, C: Cpu> Search<'a, C> {
    pub fn new(cpu: C, stop: &'a dyn Fn() -> bool) -> Self {
        let (sideways, table) = (Sideways::shared(), Table::default());
        Self { cpu, sideways, table, stop, stacks: 0, ignored_finish: None, line: Vec::new() }
    }

    /// The shortest win of up to `most` moves. The goal is [`Goal::AnyWin`] or [`Goal::OneChain`].
    pub fn shortest(&mut self, grid: &Grid, most: usize, goal: Goal) -> Found {
        (1..=most).find_map(|moves| self.exactly(grid, moves, goal).transpose()).transpose()
    }

    /// A win that keeps a stack from being a proved puzzle of `moves`: a shorter one, or one that clears early.
    pub fn flaw(&mut self, grid: &Grid, moves: usize) -> Found {
        match self.shortest(grid, moves - 1, Goal::AnyWin)? {
            None => self.exactly(grid, moves, Goal::EarlyClear),
            shorter => Ok(shorter),
        }
    }

    /// Whether all wins of a stack with no flaw end as `solution` does.
    ///
    /// This uses up the search, because its table then holds what is true only with that finish ignored.
    pub fn has_one_finish(mut self, grid: &Grid, solution: &[Move]) -> Result<bool, Stopped> {
        self.ignored_finish = solution
            .split_last()
            .map(|(&last, before)| (before.iter().fold(*grid, |grid, swap| grid.swap(swap.left(), &mut ())), last));
        Ok(self.exactly(grid, solution.len(), Goal::OneChain)?.is_none())
    }

    /// A win in just `moves`, of a stack that has no shorter one.
    pub fn exactly(&mut self, grid: &Grid, moves: usize, goal: Goal) -> Found {
        let bound = Bound::new(self.sideways, grid, moves).filter(|_| moves > 1 || goal != Goal::EarlyClear);
        let Some(bound) = bound else { return Ok(None) };
        let won = self.wins(&Node { grid: *grid, bound, moves, goal, fruitless: 0 })?;
        Ok(won.then(|| self.line.drain(..).rev().collect()))
    }

    fn wins(&mut self, node: &Node) -> Result<bool, Stopped> {
        self.cpu.run(
            #[inline(always)]
            || {
                let worth_storing = node.moves >= MOVES_WORTH_STORING;
                if worth_storing {
                    if self.stacks.is_multiple_of(STACKS_PER_POLL) && (self.stop)() {
                        return Err(Stopped);
                    }
                    self.stacks = self.stacks.wrapping_add(1);
                    if self.table.rules_out(&node.grid, node.moves, node.goal) {
                        return Ok(false);
                    }
                }
                let winner = self.winning_move(node)?;
                match winner {
                    Some(index) => self.line.push(Move::from_index(index)),
                    None if worth_storing => self.table.store(&node.grid, node.moves, node.goal),
                    None => {}
                }
                Ok(winner.is_some())
            },
        )
    }

    #[inline(always)]
    fn winning_move(&mut self, node: &Node) -> Result<Option<usize>, Stopped> {
        let &Node { ref grid, ref bound, moves, goal, fruitless } = node;
        let mut candidates = grid.moves() & !fruitless & bound.useful_moves(grid, moves);
        if candidates == 0 {
            return Ok(None);
        }
        let (may_clear, drops) = (may_clear(grid), drops(grid));
        let must_clear = moves == 1 || moves == 2 && goal == Goal::EarlyClear;
        if must_clear {
            candidates &= may_clear;
        }
        // A move can change places with the next only if it clears nothing when it comes first.
        let mut quiet_and_fruitless = grid.moves() & !candidates & !may_clear;
        // When the finish matters, the last two moves in the other order are another win.
        let order_matters = moves == 2 && self.ignored_finish.is_some();
        for index in bits::each(candidates) {
            let left: Bits = 1 << index;
            let swapped = grid.swap(left, &mut ());
            if may_clear & left != 0 && swapped.matches(0) != 0 {
                if self.wins_by_clearing(node, index, swapped)? {
                    return Ok(Some(index));
                }
            } else if !must_clear {
                let undo = left & !drops;
                let fruitless = if order_matters { undo } else { undo | quiet_and_fruitless & commuting(index, drops) };
                let bound = bound.after_swap(self.sideways, grid, index);
                if self.wins(&Node { grid: swapped, bound, moves: moves - 1, goal, fruitless })? {
                    return Ok(Some(index));
                }
                quiet_and_fruitless |= left;
            }
        }
        Ok(None)
    }

    #[inline(always)]
    fn wins_by_clearing(&mut self, node: &Node, index: usize, swapped: Grid) -> Result<bool, Stopped> {
        let moves = node.moves - 1;
        if moves > 0 && node.goal == Goal::OneChain {
            return Ok(false);
        }
        let grid = swapped.settle(self.cpu, &mut ());
        if moves == 0 {
            return Ok(grid.blocks() == 0 && self.ignored_finish != Some((node.grid, Move::from_index(index))));
        }
        match node.bound.after_clear(self.sideways, &grid, moves) {
            Some(bound) => self.wins(&Node { grid, bound, moves, goal: Goal::AnyWin, fruitless: 0 }),
            None => Ok(false),
        }
    }
}
