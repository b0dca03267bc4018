//! The model of a person: try after try from the start, until one wins.
//!
//! In each try, moves are drawn by their [appeal](super::appeal). The person never repeats a line that has failed, and
//! keeps in mind the try that left the fewest blocks: its moves appeal more, wherever they can be played. So separate
//! fixes are found one by one and in any order, while moves that depend on each other have to come all at once.

use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;

use super::tree::{Choice, Next, Tree};
use crate::chain::bits::Bits;
use crate::chain::cpu::Cpu;
use crate::chain::grid::Grid;

/// People who try one puzzle, one after another. They learn nothing from each other: the [`Tree`] is shared only so that
/// no move is played twice, and no appeal worked out twice.
pub(super) struct People {
    tree: Tree,
    blocks: usize,
    moves: usize,
    rng: Xoshiro256PlusPlus,
    /// The latest try.
    line: Vec<Choice>,
}

impl People {
    #[inline(always)]
    pub(super) fn new(start: Grid, moves: usize) -> Self {
        Self {
            tree: Tree::new(start, moves),
            blocks: start.blocks().len(),
            moves,
            rng: Xoshiro256PlusPlus::seed_from_u64(0),
            line: Vec::with_capacity(moves),
        }
    }

    /// The moves that the next person plays until they win, or `None` if that is more than `patience`.
    #[inline(always)]
    pub(super) fn next_person(&mut self, cpu: impl Cpu, patience: u32) -> Option<u32> {
        self.tree.start_afresh();
        // A try that ends early, or clears less than a third of the stack, is no near miss.
        let mut nearest_miss = self.blocks * 2 / 3;
        let mut played = 0;
        loop {
            let blocks_left = self.make_a_try(cpu)?;
            played += self.line.len() as u32;
            if played > patience {
                return None;
            }
            if blocks_left == 0 {
                return Some(played);
            }
            self.tree.rule_out(&self.line);
            if self.line.len() == self.moves && blocks_left <= nearest_miss {
                nearest_miss = blocks_left;
                let moves = self.line.iter().fold(Bits::NONE, |moves, &choice| moves | self.tree.swap(choice).left());
                self.tree.favor(moves);
            }
        }
    }

    /// The blocks that the try leaves, or `None` if there is nothing left to try.
    #[inline(always)]
    fn make_a_try(&mut self, cpu: impl Cpu) -> Option<usize> {
        self.line.clear();
        let mut next = self.tree.start;
        while let Next::Position(position) = next {
            let choice = self.tree.choose(position, &mut self.rng)?;
            self.line.push(choice);
            next = self.tree.follow(cpu, choice, self.moves - self.line.len());
        }
        match next {
            Next::End { blocks_left } if !self.line.is_empty() => Some(blocks_left.into()),
            _ => None,
        }
    }
}
