//! IDA*: depth-first search under a rising limit on the moves made plus a lower bound on those left.

use std::ops::ControlFlow::{self, Break, Continue};

use super::Board;
use super::board::GAP;
use super::patterns::{Digit, MAX_CELLS, MAX_PATTERNS, Patterns};
use super::stop::{Cancelled, Stop};

/// Nodes between two looks at the stop callback.
const STOP_INTERVAL: u64 = 1 << 16;

/// Finds a shortest solution of a solvable board, or `None` once `budget` is spent.
pub(super) fn shortest(
    board: &Board,
    patterns: &Patterns,
    budget: u64,
    stop: Stop,
) -> Result<Option<Vec<u8>>, Cancelled> {
    let size = board.size();
    // A square board flipped about its diagonal needs as many moves, so the same tables give a second bound.
    let flip = |cell| match size.place(cell) {
        (column, row) if size.width() == size.height() => column * size.width() + row,
        _ => cell,
    };
    let mut search = IdaStar {
        direct: TableView::new(board, patterns, |cell| cell),
        flipped: TableView::new(board, patterns, flip),
        neighbours: &size.neighbours(),
        tiles: std::array::from_fn(|cell| board.tiles().get(cell).copied().unwrap_or(GAP)),
        backward: Vec::new(),
        budget,
        stop,
    };

    // Every bound has the parity of the solution's length, so the limit can rise by two.
    let bounds = (search.direct.bound(), search.flipped.bound());
    let mut limit = bounds.0.max(bounds.1);
    let end = loop {
        match search.explore(board.gap(), usize::MAX, limit, bounds) {
            Continue(()) => limit += 2,
            Break(end) => break end,
        }
    };
    match end {
        SearchEnd::Solved => Ok(Some(search.backward.into_iter().rev().collect())),
        SearchEnd::OutOfBudget => Ok(None),
        SearchEnd::Cancelled => Err(Cancelled),
    }
}

/// The board as the tables see it, directly or flipped, kept up to date move by move.
struct TableView<'a> {
    tables: [&'a [u8]; MAX_PATTERNS],
    digits: [Digit; MAX_CELLS],
    cells: [usize; MAX_CELLS],
    indices: [usize; MAX_PATTERNS],
}

/// What a move would do to a view.
#[derive(Clone, Copy)]
struct IndexChange {
    pattern: usize,
    old_index: usize,
    new_index: usize,
    bound: u8,
}

impl<'a> TableView<'a> {
    fn new(board: &Board, patterns: &'a Patterns, map: impl Fn(usize) -> usize) -> Self {
        let mut view = Self {
            tables: patterns.tables.each_ref().map(Vec::as_slice),
            digits: Default::default(),
            cells: std::array::from_fn(&map),
            indices: [0; _],
        };
        for (cell, &tile) in board.tiles().iter().enumerate().filter(|&(_, &tile)| tile != GAP) {
            let digit = patterns.digits[map(usize::from(tile) - 1) + 1];
            view.digits[usize::from(tile)] = digit;
            view.indices[digit.pattern] += map(cell) * digit.weight;
        }
        view
    }

    fn bound(&self) -> u8 {
        self.tables.iter().zip(self.indices).map(|(table, index)| table[index]).sum()
    }

    #[inline(always)]
    fn change(&self, bound: u8, tile: u8, from: usize, to: usize) -> IndexChange {
        let Digit { pattern, weight } = self.digits[usize::from(tile)];
        let table = self.tables[pattern];
        let old_index = self.indices[pattern];
        let new_index = old_index + self.cells[to] * weight - self.cells[from] * weight;
        IndexChange { pattern, old_index, new_index, bound: bound - table[old_index] + table[new_index] }
    }
}

enum SearchEnd {
    Solved,
    OutOfBudget,
    Cancelled,
}

struct IdaStar<'a> {
    direct: TableView<'a>,
    flipped: TableView<'a>,
    neighbours: &'a [Vec<usize>],
    tiles: [u8; MAX_CELLS],
    /// The solution from its last move to its first, written as the recursion unwinds.
    backward: Vec<u8>,
    budget: u64,
    stop: Stop<'a>,
}

impl IdaStar<'_> {
    /// Tries every way to finish within `moves` that does not start by taking the last move back.
    fn explore(&mut self, gap: usize, last_gap: usize, moves: u8, bounds: (u8, u8)) -> ControlFlow<SearchEnd> {
        if bounds.0 == 0 {
            return Break(SearchEnd::Solved);
        }
        self.spend_node()?;
        for &cell in self.neighbours[gap].iter().filter(|&&cell| cell != last_gap) {
            let tile = self.tiles[cell];
            let direct = self.direct.change(bounds.0, tile, cell, gap);
            let flipped = self.flipped.change(bounds.1, tile, cell, gap);
            if direct.bound.max(flipped.bound) >= moves {
                continue;
            }

            self.tiles[gap] = tile;
            self.direct.indices[direct.pattern] = direct.new_index;
            self.flipped.indices[flipped.pattern] = flipped.new_index;
            if let Break(end) = self.explore(cell, gap, moves - 1, (direct.bound, flipped.bound)) {
                self.backward.push(tile);
                return Break(end);
            }
            self.tiles[cell] = tile;
            self.direct.indices[direct.pattern] = direct.old_index;
            self.flipped.indices[flipped.pattern] = flipped.old_index;
        }
        Continue(())
    }

    fn spend_node(&mut self) -> ControlFlow<SearchEnd> {
        if self.budget == 0 {
            return Break(SearchEnd::OutOfBudget);
        }
        self.budget -= 1;
        if self.budget.is_multiple_of(STOP_INTERVAL) && (self.stop)() {
            Break(SearchEnd::Cancelled)
        } else {
            Continue(())
        }
    }
}
