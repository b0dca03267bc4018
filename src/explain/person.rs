//! The model of a person: try after try from the start, until one wins.
//!
//! In each try, moves are drawn by their [appeal](super::appeal). The person never repeats a line that has failed, and
//! keeps in mind the try that left the fewest blocks: its moves appeal more, wherever they can be played. So separate
//! fixes are found one by one and in any order, while moves that depend on each other have to come all at once.

use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::appeal::offer_moves;
use crate::chain::Move;
use crate::chain::bits::Bits;
use crate::chain::cpu::Cpu;
use crate::chain::grid::Grid;

/// The factor on the appeal of the moves of the nearest miss.
const FOR_A_NEAR_MISS: u32 = 4;

/// People who try one puzzle, one after another. They learn nothing from each other: the tree of the lines that have
/// been tried is shared only so that no appeal is worked out twice.
pub struct People {
    start: Grid,
    moves: usize,
    offers: Vec<Offer>,
    first: Option<Offers>,
    rng: Xoshiro256PlusPlus,
    /// The number of the person at work, from 1.
    person: u8,
}

/// The offers of one stack, as a range of [`People::offers`].
#[derive(Clone, Copy)]
struct Offers {
    first: u32,
    len: u8,
}

#[derive(Clone, Copy)]
struct Offer {
    swap: Move,
    appeal: u16,
    /// The last person who found that nothing after this move wins.
    failed_for: u8,
    next: Option<Offers>,
}

/// The try that came nearest to a win.
struct NearMiss {
    blocks_left: usize,
    moves: Bits,
}

/// How one try ended.
struct Try {
    /// Where its offers are in [`People::offers`].
    line: Vec<usize>,
    blocks_left: usize,
}

impl People {
    pub const MOST: u32 = u8::MAX as u32;

    pub fn new(start: Grid, moves: usize) -> Self {
        Self { start, moves, offers: Vec::new(), first: None, rng: Xoshiro256PlusPlus::seed_from_u64(0), person: 0 }
    }

    /// The moves that the next person plays until they win, or `None` if that is more than `patience`.
    #[inline(always)]
    pub fn next_person(&mut self, cpu: impl Cpu, patience: u32) -> Option<u32> {
        self.person += 1;
        // A try that ends early, or clears less than a third of the stack, is no near miss.
        let mut near_miss = NearMiss { blocks_left: self.start.blocks().len() * 2 / 3, moves: Bits::NONE };
        let mut latest = Try { line: Vec::with_capacity(self.moves), blocks_left: 0 };
        let mut played = 0;
        loop {
            self.make_a_try(cpu, near_miss.moves, &mut latest);
            played += latest.line.len() as u32;
            if latest.line.is_empty() || played > patience {
                return None;
            }
            if latest.blocks_left == 0 {
                return Some(played);
            }
            if latest.line.len() == self.moves && latest.blocks_left <= near_miss.blocks_left {
                let moves = latest.line.iter().fold(Bits::NONE, |moves, &at| moves | self.offers[at].swap.left());
                near_miss = NearMiss { blocks_left: latest.blocks_left, moves };
            }
            self.remember_failure(&latest.line);
        }
    }

    #[inline(always)]
    fn make_a_try(&mut self, cpu: impl Cpu, favored: Bits, outcome: &mut Try) {
        let mut grid = self.start;
        outcome.line.clear();
        loop {
            let moves_left = self.moves - outcome.line.len();
            let last = outcome.line.last().copied();
            let known = last.map_or(self.first, |at| self.offers[at].next);
            let position = known.unwrap_or_else(
                #[inline(always)]
                || self.look_at(&grid, moves_left),
            );
            *last.map_or(&mut self.first, |at| &mut self.offers[at].next) = Some(position);
            let Some(at) = self.choose(position, favored) else { break };
            grid = grid.play(cpu, self.offers[at].swap, &mut ());
            outcome.line.push(at);
        }
        outcome.blocks_left = grid.blocks().len();
    }

    #[inline(always)]
    fn look_at(&mut self, grid: &Grid, moves_left: usize) -> Offers {
        let first = self.offers.len();
        if moves_left > 0 && !grid.blocks().is_empty() {
            offer_moves(
                grid,
                moves_left,
                #[inline(always)]
                |swap, appeal| self.offers.push(Offer { swap, appeal: appeal as u16, failed_for: 0, next: None }),
            );
        }
        Offers { first: first as u32, len: (self.offers.len() - first) as u8 }
    }

    #[inline(always)]
    fn choose(&mut self, position: Offers, favored: Bits) -> Option<usize> {
        let (person, favored) = (self.person, favored.to_number());
        let odds = |offer: &Offer| {
            let factor = if favored >> offer.swap.index() & 1 == 1 { FOR_A_NEAR_MISS } else { 1 };
            u32::from(offer.failed_for != person) * u32::from(offer.appeal) * factor
        };
        let offers = &self.offers[position.range()];
        let total: u32 = offers.iter().map(odds).sum();
        let mut drawn = (total > 0).then(|| self.rng.random_range(0..total))?;
        let chosen = offers.iter().position(|offer| drawn.checked_sub(odds(offer)).map(|rest| drawn = rest).is_none());
        chosen.map(|offset| position.first as usize + offset)
    }

    /// Rules out the last move of a line, and each move before it that has nothing else to follow.
    fn remember_failure(&mut self, line: &[usize]) {
        for &at in line.iter().rev() {
            let after = self.offers[at].next.map_or(0..0, Offers::range);
            if self.offers[after].iter().any(|offer| offer.failed_for != self.person) {
                break;
            }
            self.offers[at].failed_for = self.person;
        }
    }
}

impl Offers {
    fn range(self) -> std::ops::Range<usize> {
        self.first as usize..self.first as usize + usize::from(self.len)
    }
}
