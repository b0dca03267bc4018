//! Random choices that come out the same on every machine.

use rand::{RngExt, SeedableRng};

use super::Span;
use crate::chain::bits::Bits;

pub(crate) type Rng = rand_xoshiro::Xoshiro256PlusPlus;

/// A generator that depends on every one of these numbers.
pub(crate) fn seeded(numbers: &[u64]) -> Rng {
    numbers.iter().fold(Rng::seed_from_u64(0), |mut rng, number| Rng::seed_from_u64(rng.random::<u64>() ^ number))
}

#[inline(always)]
pub(crate) fn below(limit: usize, rng: &mut Rng) -> usize {
    if limit == 1 { 0 } else { rng.random_range(0..limit as u32) as usize }
}

pub(crate) fn within(span: Span, rng: &mut Rng) -> u32 {
    rng.random_range(span.numbers())
}

pub(crate) fn percent(chance: u32, rng: &mut Rng) -> bool {
    rng.random_ratio(chance, 100)
}

/// The column and row of one of the cells.
#[inline(always)]
pub(crate) fn random_cell(cells: Bits, rng: &mut Rng) -> Option<(usize, usize)> {
    if cells.is_empty() { None } else { cells.places().nth(below(cells.len(), rng)) }
}
