//! Additive pattern databases (Korf and Felner, "Disjoint pattern database heuristics", 2002).
//!
//! The tiles are split into patterns. A pattern's table holds, for every placing of its tiles, how many moves *of
//! those tiles* it takes to bring them home. No move counts in two tables, so their sum is a lower bound.

use super::Size;
use super::solver::{Stop, Stopped};

/// Tables exist for boards of at most this many cells, so that a set of cells fits in [`Cells`].
pub(super) const MAX_CELLS: usize = 16;
/// No board is split into more patterns.
pub(super) const MAX_PATTERNS: usize = 3;
const MAX_TILES: usize = 6;
/// Placings expanded between two looks at the stop callback.
const STOP_INTERVAL: usize = 1 << 16;

/// A set of cells, one bit each.
type Cells = u16;

/// How much to spend on tables. Only 4x4 has large ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Tier {
    Small,
    Large,
}

/// The patterns for a board, or `None` where no shortest solution is sought.
pub(super) fn split(size: Size, tier: Tier) -> Option<Vec<Vec<u8>>> {
    match (size.width(), size.height(), tier) {
        (4, 4, Tier::Small) => Some(vec![vec![1, 2, 3, 5, 6], vec![4, 7, 8, 11, 12], vec![9, 10, 13, 14, 15]]),
        (4, 4, Tier::Large) => Some(vec![vec![1, 2, 3], vec![4, 7, 8, 11, 12, 15], vec![5, 6, 9, 10, 13, 14]]),
        (width, height, Tier::Small) if size.cells() <= 12 => {
            // Tiles that lie together hinder each other most, so cut across the longer side.
            let mut tiles: Vec<u8> = (1..size.cells() as u8).collect();
            if width > height {
                tiles.sort_by_key(|&tile| size.place(usize::from(tile) - 1));
            }
            Some(tiles.chunks(size.cells().div_ceil(2)).map(<[u8]>::to_vec).collect())
        }
        _ => None,
    }
}

/// Where a tile counts: in which table, and how far that table's index moves for each cell that the tile moves.
#[derive(Clone, Copy, Default)]
pub(super) struct Digit {
    pub pattern: usize,
    pub weight: usize,
}

/// The tables of one board size. An index is a number in base `cells`, whose digits are the cells of the tiles.
pub(super) struct Patterns {
    /// By tile number.
    pub digits: [Digit; MAX_CELLS],
    /// Patterns that a board does not need have one entry, of zero.
    pub tables: [Vec<u8>; MAX_PATTERNS],
}

impl Patterns {
    pub fn build(size: Size, split: &[Vec<u8>], stop: Stop) -> Result<Self, Stopped> {
        let mut patterns = Self { digits: Default::default(), tables: std::array::from_fn(|_| vec![0]) };
        for (pattern, tiles) in split.iter().enumerate() {
            for (&tile, weight) in tiles.iter().zip(weights(size)) {
                patterns.digits[usize::from(tile)] = Digit { pattern, weight };
            }
            patterns.tables[pattern] = build_table(size, tiles, stop)?;
        }
        Ok(patterns)
    }
}

fn weights(size: Size) -> [usize; MAX_TILES] {
    std::array::from_fn(|digit| size.cells().pow(digit as u32))
}

/// A placing that the search has reached, and where the gap then is.
#[derive(Clone, Copy)]
struct Reached {
    cells: [u8; MAX_TILES],
    gap: u8,
}

impl Reached {
    fn index_order(&self) -> u64 {
        let [a, b, c, d, e, f] = self.cells;
        u64::from_le_bytes([0, 0, a, b, c, d, e, f])
    }
}

/// Searches breadth first from the goal. Other tiles move for free, so a state is a placing together with the region
/// that the gap can roam without moving a tile of the pattern.
fn build_table(size: Size, tiles: &[u8], stop: Stop) -> Result<Vec<u8>, Stopped> {
    let weights = weights(size);
    let neighbours: Vec<Cells> = size.neighbours().iter().map(|cells| set_of(cells.iter().copied())).collect();
    let regions = regions(&neighbours);
    let region = |taken: Cells, gap: usize| regions[usize::from(taken) * MAX_CELLS + gap];
    let index_of = |cells: &[u8]| cells.iter().zip(weights).map(|(&cell, weight)| usize::from(cell) * weight).sum();

    let entries = size.cells().pow(tiles.len() as u32);
    let mut table = vec![u8::MAX; entries];
    let mut gaps_seen: Vec<Cells> = vec![0; entries];

    let home = std::array::from_fn(|digit| tiles.get(digit).map_or(0, |tile| tile - 1));
    let mut frontier = vec![Reached { cells: home, gap: size.cells() as u8 - 1 }];
    let mut moves = 0;
    while !frontier.is_empty() {
        let mut next = Vec::new();
        for (count, reached) in frontier.iter().enumerate() {
            if count % STOP_INTERVAL == 0 && stop() {
                return Err(Stopped);
            }
            let cells = &reached.cells[..tiles.len()];
            let index: usize = index_of(cells);
            let taken = set_of(cells.iter().map(|&cell| cell.into()));
            let roam = region(taken, reached.gap.into());
            table[index] = table[index].min(moves);

            for (digit, &gap) in cells.iter().enumerate() {
                let from = usize::from(gap);
                for to in members(neighbours[from] & roam) {
                    let seen = &mut gaps_seen[index + to * weights[digit] - from * weights[digit]];
                    if *seen & 1 << from == 0 {
                        *seen |= region(taken ^ 1 << from ^ 1 << to, from);
                        let mut cells = reached.cells;
                        cells[digit] = to as u8;
                        next.push(Reached { cells, gap });
                    }
                }
            }
        }
        // In index order the next round sweeps the tables instead of missing the cache at every step.
        next.sort_unstable_by_key(Reached::index_order);
        frontier = next;
        moves += 1;
    }
    Ok(table)
}

/// For each set of taken cells that a pattern can have, and each gap, the free cells that the gap can reach.
fn regions(neighbours: &[Cells]) -> Vec<Cells> {
    let mut regions = vec![0; MAX_CELLS << neighbours.len()];
    for (taken, by_gap) in (0..=Cells::MAX).zip(regions.chunks_mut(MAX_CELLS)) {
        if taken.count_ones() as usize > MAX_TILES {
            continue;
        }
        for (gap, region) in by_gap.iter_mut().enumerate().take(neighbours.len()) {
            let mut edge: Cells = 1 << gap;
            while edge != 0 {
                *region |= edge;
                edge = members(edge).fold(0, |around, cell| around | neighbours[cell]) & !taken & !*region;
            }
        }
    }
    regions
}

fn set_of(cells: impl Iterator<Item = usize>) -> Cells {
    cells.fold(0, |set, cell| set | 1 << cell)
}

fn members(mut set: Cells) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let cell = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(cell)
    })
}
