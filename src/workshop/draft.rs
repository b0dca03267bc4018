//! A puzzle while it is being drawn.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::Puzzle;
use crate::chain::bits::{Bits, HEIGHT, LEFT, RIGHT, WIDTH};
use crate::chain::grid::Grid;
use crate::chain::{Cell, Cells, Stack};

/// Cells and a move limit. Nothing in a draft hangs, but unlike a [`Stack`] it may hold matches.
///
/// An edit gives a new draft, so a list of them is an undo history. One that cannot be made gives an equal draft.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Draft {
    pub(super) grid: Grid,
    moves: usize,
}

impl Draft {
    /// These cells, once they have fallen, and a move limit, which is brought within 1 to [`Puzzle::MAX_MOVES`].
    pub fn new(cells: Cells, moves: usize) -> Self {
        Self { grid: Grid::from_cells(cells).without(Bits::NONE), moves: 1 }.with_moves(moves)
    }

    /// Every cell.
    pub fn cells(&self) -> Cells {
        Stack(self.grid).cells()
    }

    /// The move limit.
    pub fn moves(&self) -> usize {
        self.moves
    }

    /// The puzzle, with no solution, unless the draft holds a match or no coloured block.
    pub fn puzzle(&self) -> Option<Puzzle> {
        Puzzle::new(Stack::from_grid(self.grid).ok()?, Some(self.moves), None).ok()
    }

    /// This draft with another move limit, which is brought within 1 to [`Puzzle::MAX_MOVES`].
    #[must_use]
    pub fn with_moves(self, moves: usize) -> Self {
        Self { moves: moves.clamp(1, Puzzle::MAX_MOVES), ..self }
    }

    /// Puts a cell in place of another. One that is put in the air falls, and so do those above an erased one.
    #[must_use]
    pub fn painted(self, column: usize, row: usize, cell: Cell) -> Self {
        Self { grid: self.grid.with(place(column, row), cell).without(Bits::NONE), ..self }
    }

    /// Puts in a cell, and pushes up what stood there, if the column has room.
    #[must_use]
    pub fn inserted(self, column: usize, row: usize, cell: Cell) -> Self {
        let place = place(column, row);
        if self.grid.filled().meets(place.and_above() & !Bits::rows_below(HEIGHT - 1)) {
            return self;
        }
        Self { grid: self.grid.opened_at(place), ..self }.painted(column, row, cell)
    }

    /// Moves everything one column to the left, if the first column is empty.
    #[must_use]
    pub fn shifted_left(self) -> Self {
        let has_room = self.grid.column_height(0) == 0;
        Self { grid: if has_room { self.grid.map(|plane| plane.moved(LEFT)) } else { self.grid }, ..self }
    }

    /// Moves everything one column to the right, if the last column is empty.
    #[must_use]
    pub fn shifted_right(self) -> Self {
        let has_room = self.grid.column_height(WIDTH - 1) == 0;
        Self { grid: if has_room { self.grid.map(|plane| plane.moved(RIGHT)) } else { self.grid }, ..self }
    }

    /// Its mirror image.
    #[must_use]
    pub fn mirrored(self) -> Self {
        Self { grid: self.grid.mirrored(), ..self }
    }
}

/// An empty board, with two moves.
impl Default for Draft {
    fn default() -> Self {
        Self { grid: Grid::default(), moves: 2 }
    }
}

/// A puzzle with no move limit takes the length of its solution, or else three moves.
impl From<&Puzzle> for Draft {
    fn from(puzzle: &Puzzle) -> Self {
        Self { grid: puzzle.stack().0, moves: puzzle.limit().unwrap_or(3) }
    }
}

/// A draft is serialised as a pair: its rows, written as a stack's are, and its move limit.
impl Serialize for Draft {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (Stack(self.grid), self.moves).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Draft {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (rows, moves) = <(String, usize)>::deserialize(deserializer)?;
        let grid = Stack::grid_of(&rows.split('/').collect::<Vec<_>>()).map_err(de::Error::custom)?;
        Ok(Self::new(Stack(grid).cells(), moves))
    }
}

/// That cell, or none if it is off the board.
fn place(column: usize, row: usize) -> Bits {
    if column < WIDTH && row < HEIGHT { Bits::cell(column, row) } else { Bits::NONE }
}
