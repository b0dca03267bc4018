//! The lines that [model people](super::person) have tried, and the odds of each move for the person at work.
//!
//! Nearly all of an effort's time goes on drawing moves from stacks that have been seen before. So each stack keeps the
//! running sums of its moves' odds, and a draw only counts how many of those a random number has passed.

use std::ops::Range;

use rand::RngExt;
use rand_xoshiro::Xoshiro256PlusPlus;
use wide::i32x8;

use super::appeal::{Appeal, offer_moves};
use crate::chain::Move;
use crate::chain::bits::Bits;
use crate::chain::cpu::Cpu;
use crate::chain::grid::Grid;

/// The factor on the appeal of the moves of the nearest miss.
const FOR_A_NEAR_MISS: u8 = 4;
/// So many sums are compared at once.
const LANES: usize = 8;

/// The factor on each move's appeal, by its index.
type Factors = [u8; 128];

pub(super) struct Tree {
    pub start: Next,
    positions: Vec<Position>,
    offers: Vec<Offer>,
    sums: Vec<i32x8>,
    favored: Bits,
    factors: Factors,
    /// It rises whenever the factors change or a new person starts. Sums from an earlier era are stale.
    era: u32,
    /// The era in which the person at work started.
    first_era: u32,
}

/// Where a move leads.
#[derive(Clone, Copy)]
pub(super) enum Next {
    Unplayed,
    Position(u32),
    /// No move is offered there.
    End {
        blocks_left: u8,
    },
}

/// A stack that has moves to offer.
struct Position {
    grid: Grid,
    first_offer: u32,
    first_sums: u32,
    offers: u8,
    era: u32,
    /// A bit for each offer after which the person has found that nothing wins.
    failed: u64,
}

struct Offer {
    swap: Move,
    appeal: u16,
    next: Next,
}

/// One of the offers of a position.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    position: u32,
    offer: u8,
}

impl Tree {
    #[inline(always)]
    pub(super) fn new(start: Grid, moves: usize) -> Self {
        let mut tree = Self {
            start: Next::Unplayed,
            positions: Vec::new(),
            offers: Vec::new(),
            sums: Vec::new(),
            favored: Bits::NONE,
            factors: [1; 128],
            era: 0,
            first_era: 0,
        };
        tree.start = tree.look_at(start, moves);
        tree
    }

    /// Forgets all that the last person learnt.
    pub(super) fn start_afresh(&mut self) {
        self.favor(Bits::NONE);
        self.era += 1;
        self.first_era = self.era;
    }

    /// Makes these moves appeal more, and no others.
    pub(super) fn favor(&mut self, moves: Bits) {
        if moves != self.favored {
            self.favored.indices().for_each(|index| self.factors[index] = 1);
            moves.indices().for_each(|index| self.factors[index] = FOR_A_NEAR_MISS);
            self.favored = moves;
            self.era += 1;
        }
    }

    #[inline(always)]
    pub(super) fn swap(&self, choice: Choice) -> Move {
        self.offers[self.index_of(choice)].swap
    }

    /// Draws a move by its odds, unless all have failed.
    #[inline(always)]
    pub(super) fn choose(&mut self, position: u32, rng: &mut Xoshiro256PlusPlus) -> Option<Choice> {
        if self.positions[position as usize].era != self.era {
            self.add_up(position);
        }
        let sums = &self.sums[self.positions[position as usize].sums()];
        let total = sums.last()?.as_array()[LANES - 1] as u32;
        let drawn = i32x8::splat((total > 0).then(|| rng.random_range(0..total))? as i32);
        // A lane that is greater holds -1.
        let not_passed = sums.iter().fold(i32x8::ZERO, |count, &lanes| count - lanes.simd_gt(drawn));
        Some(Choice { position, offer: (LANES * sums.len() - not_passed.reduce_add() as usize) as u8 })
    }

    /// Where a move leads, if it leaves so many.
    #[inline(always)]
    pub(super) fn follow(&mut self, cpu: impl Cpu, choice: Choice, moves_left: usize) -> Next {
        let index = self.index_of(choice);
        if let Offer { swap, next: Next::Unplayed, .. } = self.offers[index] {
            let grid = self.positions[choice.position as usize].grid.play(cpu, swap, &mut ());
            self.offers[index].next = self.look_at(grid, moves_left);
        }
        self.offers[index].next
    }

    /// Rules out the last move of the latest try, and each move before it that has nothing else to follow.
    #[inline(always)]
    pub(super) fn rule_out(&mut self, line: &[Choice]) {
        for &choice in line.iter().rev() {
            let offer = &self.offers[self.index_of(choice)];
            let odds = i32x8::splat(offer.odds(&self.factors));
            let position = &mut self.positions[choice.position as usize];
            position.failed |= 1 << choice.offer;
            let mut offers_up_to = i32x8::from_array([1, 2, 3, 4, 5, 6, 7, 8]);
            for lanes in &mut self.sums[position.sums()] {
                *lanes -= odds & offers_up_to.simd_gt(i32x8::splat(choice.offer.into()));
                offers_up_to += i32x8::splat(LANES as i32);
            }
            if position.failed.count_ones() < position.offers.into() {
                break;
            }
        }
    }

    #[inline(always)]
    fn index_of(&self, choice: Choice) -> usize {
        self.positions[choice.position as usize].first_offer as usize + usize::from(choice.offer)
    }

    #[inline(always)]
    fn look_at(&mut self, grid: Grid, moves_left: usize) -> Next {
        let end = Next::End { blocks_left: grid.blocks().len() as u8 };
        if moves_left == 0 || grid.blocks().is_empty() {
            return end;
        }
        let first_offer = self.offers.len() as u32;
        offer_moves(
            &grid,
            moves_left,
            #[inline(always)]
            |Appeal { swap, odds, is_dead_end }| {
                self.offers.push(Offer { swap, appeal: odds, next: if is_dead_end { end } else { Next::Unplayed } });
            },
        );
        let offers = (self.offers.len() - first_offer as usize) as u8;
        if offers == 0 {
            return end;
        }
        let position = Position { grid, first_offer, first_sums: self.sums.len() as u32, offers, era: 0, failed: 0 };
        self.sums.resize(position.sums().end, i32x8::ZERO);
        self.positions.push(position);
        Next::Position(self.positions.len() as u32 - 1)
    }

    /// Brings a position's sums up to date. The lanes past its last offer hold the total.
    #[inline(always)]
    fn add_up(&mut self, position: u32) {
        let position = &mut self.positions[position as usize];
        if position.era < self.first_era {
            position.failed = 0;
        }
        position.era = self.era;
        let offers = &self.offers[position.first_offer as usize..][..position.offers.into()];
        let sums: &mut [i32] = bytemuck::cast_slice_mut(&mut self.sums[position.sums()]);
        let mut total = 0;
        for (index, (offer, sum)) in offers.iter().zip(&mut *sums).enumerate() {
            total += offer.odds(&self.factors) * i32::from(position.failed >> index & 1 == 0);
            *sum = total;
        }
        sums[offers.len()..].fill(total);
    }
}

impl Position {
    #[inline(always)]
    fn sums(&self) -> Range<usize> {
        self.first_sums as usize..self.first_sums as usize + usize::from(self.offers).div_ceil(LANES)
    }
}

impl Offer {
    #[inline(always)]
    fn odds(&self, factors: &Factors) -> i32 {
        i32::from(self.appeal) * i32::from(factors[self.swap.index() % factors.len()])
    }
}
