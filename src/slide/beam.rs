//! Beam search: after each move, keep only the boards that look closest to the goal.
//!
//! Its solutions are far shorter than those of [`peel`], but it can stall with a few tiles tangled. Then `peel`
//! finishes from the best board that it reached.

use std::collections::HashSet;
use std::hash::{BuildHasherDefault, Hasher};

use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::board::GAP;
use super::stop::{Cancelled, Stop};
use super::{Board, Size, peel};

/// The beam's width times the length of the plain solution, which bounds both time and memory.
const EFFORT: usize = 2_000_000;
const MAX_WIDTH: usize = 6000;
/// Moves without a better board after which the beam has stalled.
const PATIENCE: usize = 60;

/// A short solution of a solvable board.
pub(super) fn solve(board: &Board, stop: Stop) -> Result<Vec<u8>, Cancelled> {
    let plain = peel::solve(*board);
    let width = (EFFORT / plain.len().max(1)).min(MAX_WIDTH);
    let mut solution = approach(board, width, plain.len(), stop)?;
    let mut rest = *board;
    for &tile in &solution {
        rest.slide(tile);
    }
    solution.extend(peel::solve(rest));
    Ok(if solution.len() < plain.len() { solution } else { plain })
}

/// A board in the beam, described by the move that made it. Sorting puts the most promising first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct BeamEntry {
    cost: u32,
    hash: u64,
    parent: u16,
    tile: u8,
    gap: u8,
}

/// The moves to the best board found within `max_moves`.
fn approach(start: &Board, width: usize, max_moves: usize, stop: Stop) -> Result<Vec<u8>, Cancelled> {
    let size = start.size();
    let neighbours = size.neighbours();
    let terms = terms(size);
    let term = |tile: u8, cell: usize| terms[usize::from(tile) * size.cells() + cell];

    let placed = start.tiles().iter().enumerate().map(|(cell, &tile)| term(tile, cell));
    let (cost, hash) = placed.fold((0, 0), |(cost, hash), term| (cost + term.cost, hash ^ term.hash));
    let mut layers = vec![vec![BeamEntry { cost, hash, parent: 0, tile: GAP, gap: start.gap() as u8 }]];
    let mut boards = vec![*start];
    // A collision only drops a board from the beam.
    let mut seen: HashSet<u64, BuildHasherDefault<Prehashed>> = HashSet::from_iter([hash]);
    let mut best_cost = cost;
    let mut best_depth = 0;

    for depth in 1..=max_moves {
        if stop() {
            return Err(Cancelled);
        }
        if best_cost == 0 || depth > best_depth + PATIENCE {
            break;
        }
        let above = &layers[depth - 1];
        let mut layer = Vec::with_capacity(3 * above.len());
        for (parent, (node, board)) in (0..).zip(above.iter().zip(&boards)) {
            for &cell in &neighbours[usize::from(node.gap)] {
                let tile = board.tiles()[cell];
                let (old, new) = (term(tile, cell), term(tile, node.gap.into()));
                let cost = node.cost + new.cost - old.cost;
                let hash = node.hash ^ old.hash ^ new.hash;
                if tile != node.tile {
                    layer.push(BeamEntry { cost, hash, parent, tile, gap: cell as u8 });
                }
            }
        }
        layer.sort_unstable();
        let layer: Vec<BeamEntry> = layer.into_iter().filter(|node| seen.insert(node.hash)).take(width).collect();
        let Some(leader) = layer.first() else { break };
        if leader.cost < best_cost {
            best_cost = leader.cost;
            best_depth = depth;
        }

        let make = |node: &BeamEntry| {
            let mut board = boards[usize::from(node.parent)];
            board.exchange(above[usize::from(node.parent)].gap.into(), node.gap.into());
            board
        };
        boards = layer.iter().map(make).collect();
        layers.push(layer);
    }

    let mut moves = Vec::new();
    let mut index = 0;
    for layer in layers[1..=best_depth].iter().rev() {
        moves.push(layer[index].tile);
        index = layer[index].parent.into();
    }
    moves.reverse();
    Ok(moves)
}

/// What one tile in one cell adds to a board's cost and hash.
#[derive(Clone, Copy, Default)]
struct Term {
    cost: u32,
    hash: u64,
}

/// The terms by tile and cell. The cost grows faster than the distance from home, so that the beam leaves no
/// straggler to be fetched through tiles that are already in place.
fn terms(size: Size) -> Vec<Term> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(0);
    let axis_cost = |a: usize, b: usize| (1..=a.abs_diff(b) as u32).sum::<u32>();
    // The gap's terms come first, and count for nothing.
    let mut terms = vec![Term::default(); size.cells()];
    for home in (0..size.cells() - 1).map(|cell| size.place(cell)) {
        for place in (0..size.cells()).map(|cell| size.place(cell)) {
            terms.push(Term { cost: axis_cost(place.0, home.0) + axis_cost(place.1, home.1), hash: random.next_u64() });
        }
    }
    terms
}

/// Passes on a key that is already random.
#[derive(Default)]
struct Prehashed(u64);

impl Hasher for Prehashed {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |hash, &byte| hash << 8 | u64::from(byte));
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
