//! The exhaustive search: depth first, one move deeper each time.
//!
//! It skips a move only when that move cannot lead to what is sought, for one of these reasons:
//!
//! - The [lower bound](super::bound) says that too few moves would be left.
//! - The move has to clear, and [cannot](super::lookahead::may_clear).
//! - It undoes the move before. That would leave a win two moves shorter, and the shallower searches found none.
//! - It [commutes](super::lookahead::commuting) with the move before, and the other order has been searched.
//! - The [table](super::table) says that the stack has been searched before.
//!
//! So the win that it finds is the first in the order of the moves, whatever the table happens to hold.

use super::bound::Bound;
pub use super::goal::Goal;
use super::lookahead::{commuting, drops, may_clear};
use super::sideways::Sideways;
use super::table::Table;
use crate::chain::Move;
use crate::chain::bits::Bits;
use crate::chain::cpu::Cpu;
use crate::chain::grid::Grid;

/// With fewer moves left, searching again is cheaper than looking in the table.
const MOVES_WORTH_STORING: usize = 3;
/// How many stacks are stored between two questions whether to stop: about a millisecond's work.
const STACKS_PER_POLL: u32 = 512;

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
        Self {
            cpu,
            sideways: Sideways::shared(),
            table: Table::default(),
            stop,
            stacks: 0,
            ignored_finish: None,
            line: Vec::new(),
        }
    }

    /// The shortest win of up to `most` moves. The goal is [`Goal::AnyWin`] or [`Goal::OneChain`].
    pub fn shortest(&mut self, grid: &Grid, most: usize, goal: Goal) -> Found {
        (1..=most).find_map(|moves| self.within(grid, moves, goal).transpose()).transpose()
    }

    /// A win that keeps a stack from being a proved puzzle of `moves`: a shorter one, or one that clears early.
    pub fn flaw(&mut self, grid: &Grid, moves: usize) -> Found {
        if let Some(shorter) = self.shortest(grid, moves.saturating_sub(2), Goal::AnyWin)? {
            return Ok(Some(shorter));
        }
        self.within(grid, moves, Goal::EarlyClear)
    }

    /// Whether all wins of a stack with no flaw end as `solution` does.
    ///
    /// This uses up the search, because its table then holds what is true only with that finish ignored.
    pub fn has_one_finish(mut self, grid: &Grid, solution: &[Move]) -> Result<bool, Stopped> {
        self.ignored_finish = solution
            .split_last()
            .map(|(&last, before)| (before.iter().fold(*grid, |grid, swap| grid.swap(*swap, &mut ())), last));
        Ok(self.within(grid, solution.len(), Goal::OneChain)?.is_none())
    }

    /// A win in up to `moves`, of a stack that is known to have none in two moves fewer.
    pub fn within(&mut self, grid: &Grid, moves: usize, goal: Goal) -> Found {
        let bound = Bound::new(self.sideways, grid, moves).filter(|_| moves > 1 || goal != Goal::EarlyClear);
        let Some(bound) = bound else { return Ok(None) };
        let won = self.wins(&Node { grid: *grid, bound, moves, goal, fruitless: Bits::NONE })?;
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
                    Some(swap) => self.line.push(swap),
                    None if worth_storing => self.table.store(&node.grid, node.moves, node.goal),
                    None => {}
                }
                Ok(winner.is_some())
            },
        )
    }

    #[inline(always)]
    fn winning_move(&mut self, node: &Node) -> Result<Option<Move>, Stopped> {
        let &Node { ref grid, ref bound, moves, goal, fruitless } = node;
        let mut candidates = grid.moves() & !fruitless & bound.useful_moves(grid, moves);
        if candidates.is_empty() {
            return Ok(None);
        }
        let may_clear = may_clear(grid);
        let drops = drops(grid);
        let must_clear = moves == 1 || moves == 2 && goal == Goal::EarlyClear;
        if must_clear {
            candidates &= may_clear;
        }
        // A move can change places with the next only if it clears nothing when it comes first.
        let mut quiet_and_fruitless = grid.moves() & !candidates & !may_clear;
        // When the finish matters, the last two moves in the other order are another win.
        let order_matters = moves == 2 && self.ignored_finish.is_some();
        for swap in Move::each(candidates) {
            let left = swap.left();
            let swapped = grid.swap(swap, &mut ());
            if may_clear.meets(left) && swapped.has_match() {
                if self.wins_by_clearing(node, swap, swapped)? {
                    return Ok(Some(swap));
                }
            } else if !must_clear {
                let undo = left & !drops;
                let fruitless = if order_matters { undo } else { undo | quiet_and_fruitless & commuting(swap, drops) };
                let bound = bound.after_swap(self.sideways, grid, swap);
                if self.wins(&Node { grid: swapped, bound, moves: moves - 1, goal, fruitless })? {
                    return Ok(Some(swap));
                }
                quiet_and_fruitless |= left;
            }
        }
        Ok(None)
    }

    #[inline(always)]
    fn wins_by_clearing(&mut self, node: &Node, swap: Move, swapped: Grid) -> Result<bool, Stopped> {
        let moves = node.moves - 1;
        if moves > 0 && node.goal == Goal::OneChain {
            return Ok(false);
        }
        let grid = swapped.settle(self.cpu, &mut ());
        if moves == 0 || grid.blocks().is_empty() {
            return Ok(grid.blocks().is_empty() && self.ignored_finish != Some((node.grid, swap)));
        }
        match node.bound.after_clear(self.sideways, &grid, moves) {
            Some(bound) => self.wins(&Node { grid, bound, moves, goal: Goal::AnyWin, fruitless: Bits::NONE }),
            None => Ok(false),
        }
    }
}
