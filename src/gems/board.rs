//! The grid of gems: finding runs and moves, dealing and reshuffling.

use std::fmt;
use std::ops::Index;

use rand::RngExt;
use rand::seq::SliceRandom;

use super::Random;

const SIDE: usize = Board::SIDE;
const SHORTEST_RUN: usize = 3;
const RESHUFFLE_TRIES: usize = 200;

/// A place on the board. Column 0 is on the left and row 0 at the top. Cells sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    row: u8,
    column: u8,
}

impl Cell {
    /// The cell at that place, or `None` off the board.
    pub fn new(column: usize, row: usize) -> Option<Self> {
        (column < SIDE && row < SIDE).then(|| Self::at(column, row))
    }

    pub(super) fn at(column: usize, row: usize) -> Self {
        Self { row: row as u8, column: column as u8 }
    }

    /// Every cell, in reading order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..SIDE * SIDE).map(|index| Self::at(index % SIDE, index / SIDE))
    }

    /// Columns from the left.
    pub fn column(self) -> usize {
        self.column.into()
    }

    /// Rows from the top.
    pub fn row(self) -> usize {
        self.row.into()
    }

    /// Whether the two cells share a side.
    pub fn touches(self, other: Self) -> bool {
        self.column.abs_diff(other.column) + self.row.abs_diff(other.row) == 1
    }

    pub(super) fn index(self) -> usize {
        self.row() * SIDE + self.column()
    }
}

/// A cell is serialised as its column and its row.
impl serde::Serialize for Cell {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serde::Serialize::serialize(&(self.column, self.row), serializer)
    }
}

impl<'de> serde::Deserialize<'de> for Cell {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (column, row) = serde::Deserialize::deserialize(deserializer)?;
        Self::new(column, row).ok_or_else(|| serde::de::Error::custom("a gem is off the board"))
    }
}

/// What a cell holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Gem {
    pub(super) color: u8,
    pub(super) bomb: bool,
}

impl Gem {
    /// How many colours there are.
    pub const COLORS: u8 = 6;

    pub(super) fn random(random: &mut Random) -> Self {
        Self { color: random.random_range(1..=Self::COLORS), bomb: false }
    }

    /// Its colour, from 1 to [`Gem::COLORS`].
    pub fn color(self) -> u8 {
        self.color
    }

    /// Whether it clears its whole row when matched.
    pub fn is_bomb(self) -> bool {
        self.bomb
    }
}

/// Eight by eight gems, indexed by [`Cell`].
///
/// It displays as rows of colour digits from the top, joined by `/`, with the letters `a` to `f` for bombs.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    pub(super) gems: [Gem; SIDE * SIDE],
}

impl Board {
    /// Cells along each side.
    pub const SIDE: usize = 8;

    /// A fresh board with no match and at least one move.
    pub(super) fn deal(random: &mut Random) -> Self {
        loop {
            // No gem has colour 0, so the cells not yet dealt join no run.
            let mut board = Self { gems: [Gem { color: 0, bomb: false }; SIDE * SIDE] };
            for cell in Cell::all() {
                board.set(cell, Gem::random(random));
                while board.is_in_run(cell) {
                    board.set(cell, Gem::random(random));
                }
            }
            if board.possible_move().is_some() {
                return board;
            }
        }
    }

    /// The same gems with a move and no match, or a fresh board if they will not lie that way.
    pub(super) fn reshuffled(mut self, random: &mut Random) -> Self {
        for _ in 0..RESHUFFLE_TRIES {
            self.gems.shuffle(random);
            if self.runs().is_empty() && self.possible_move().is_some() {
                return self;
            }
        }
        Self::deal(random)
    }

    /// The first swap in reading order that makes a match. The board of a [`Game`](super::Game) always has one.
    pub fn possible_move(&self) -> Option<(Cell, Cell)> {
        Cell::all()
            .flat_map(|cell| {
                let right = Cell::new(cell.column() + 1, cell.row());
                let below = Cell::new(cell.column(), cell.row() + 1);
                [right, below].into_iter().flatten().map(move |other| (cell, other))
            })
            .find(|&(a, b)| self.swap_matches(a, b))
    }

    pub(super) fn swap_matches(&self, a: Cell, b: Cell) -> bool {
        let swapped = self.swapped(a, b);
        swapped.is_in_run(a) || swapped.is_in_run(b)
    }

    pub(super) fn swapped(mut self, a: Cell, b: Cell) -> Self {
        self.gems.swap(a.index(), b.index());
        self
    }

    pub(super) fn set(&mut self, cell: Cell, gem: Gem) {
        self.gems[cell.index()] = gem;
    }

    /// Every line of three or more, each from its lowest, leftmost cell.
    pub(super) fn runs(&self) -> Vec<Vec<Cell>> {
        let lines = (0..SIDE).flat_map(|n| [row(n), column(n)]);
        lines.flat_map(|line| self.runs_along(&line).map(<[Cell]>::to_vec).collect::<Vec<_>>()).collect()
    }

    fn is_in_run(&self, cell: Cell) -> bool {
        [row(cell.row()), column(cell.column())].iter().any(|line| self.runs_along(line).any(|run| run.contains(&cell)))
    }

    fn runs_along<'a>(&'a self, line: &'a [Cell]) -> impl Iterator<Item = &'a [Cell]> {
        line.chunk_by(|&a, &b| self[a].color == self[b].color).filter(|run| run.len() >= SHORTEST_RUN)
    }
}

/// The cells of a row, from the left.
pub(super) fn row(row: usize) -> [Cell; SIDE] {
    std::array::from_fn(|column| Cell::at(column, row))
}

/// The cells of a column, from the bottom.
pub(super) fn column(column: usize) -> [Cell; SIDE] {
    std::array::from_fn(|height| Cell::at(column, SIDE - 1 - height))
}

impl Index<Cell> for Board {
    type Output = Gem;

    fn index(&self, cell: Cell) -> &Gem {
        &self.gems[cell.index()]
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let letter = |gem: &Gem| char::from(if gem.bomb { b'a' } else { b'1' } + gem.color - 1);
        let rows: Vec<String> = self.gems.chunks(SIDE).map(|row| row.iter().map(letter).collect()).collect();
        f.write_str(&rows.join("/"))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Board({self})")
    }
}
