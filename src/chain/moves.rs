//! Moves, and the names that people use for cells.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::bits::{self, Bits, HEIGHT, WIDTH};

/// A swap of two cells side by side.
///
/// It prints as `B2-C2`, with columns A to F and rows from 0 at the bottom, and is stored as `[column, row]`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move(u8);

impl Move {
    /// The move that swaps `(column, row)` with the cell on its right, if both are on the board.
    pub const fn new(column: usize, row: usize) -> Option<Self> {
        if column < WIDTH - 1 && row < HEIGHT { Some(Self(bits::index(column, row) as u8)) } else { None }
    }

    /// The column of the left cell, from 0 to 4.
    pub const fn column(self) -> usize {
        bits::place(self.0 as usize).0
    }

    /// The row, from 0 at the bottom to 11.
    pub const fn row(self) -> usize {
        bits::place(self.0 as usize).1
    }

    /// The same as [`Move::new`], for numbers that a user wrote.
    pub(crate) fn checked(column: usize, row: usize) -> Result<Self, String> {
        Self::new(column, row)
            .ok_or_else(|| format!("the move [{column}, {row}] is off the board: columns are 0-4, and rows 0-11"))
    }

    /// The moves whose left cells these are, in order.
    #[inline(always)]
    pub(crate) fn each(left_cells: Bits) -> impl Iterator<Item = Self> {
        left_cells.indices().map(|index| Self(index as u8))
    }

    /// The left cell.
    #[inline(always)]
    pub(crate) fn left(self) -> Bits {
        Bits::cell(self.column(), self.row())
    }
}

/// A cell's name, such as `B2`.
pub(super) fn cell_name(column: usize, row: usize) -> String {
    format!("{}{row}", char::from(b'A' + column as u8))
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", cell_name(self.column(), self.row()), cell_name(self.column() + 1, self.row()))
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.column(), self.row()).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Move {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (column, row) = <(usize, usize)>::deserialize(deserializer)?;
        Self::checked(column, row).map_err(de::Error::custom)
    }
}
