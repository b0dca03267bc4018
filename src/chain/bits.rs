//! Sets of cells, as bits.
//!
//! Each column takes 16 bits, with row 0 in the lowest. The four spare bits above the top row keep shifts and carries
//! from reaching the next column.

/// A set of cells.
pub type Bits = u128;

pub const WIDTH: usize = 6;
pub const HEIGHT: usize = 12;

/// The shift from a cell to the one above it.
pub const UP: usize = 1;
/// The shift from a cell to the one on its right.
pub const RIGHT: usize = 16;

/// Row 0 of every column.
pub const FLOOR: Bits = 0x0001_0001_0001_0001_0001_0001;

/// The cells that can be the left half of a move.
pub const LEFT_HALVES: Bits = rows_below(HEIGHT) >> RIGHT;

/// The number of a cell's bit.
pub const fn index(column: usize, row: usize) -> usize {
    column * RIGHT + row
}

/// The column and row of a bit's number.
pub const fn place(index: usize) -> (usize, usize) {
    (index / RIGHT, index % RIGHT)
}

pub const fn cell(column: usize, row: usize) -> Bits {
    1 << index(column, row)
}

pub const fn column(column: usize) -> Bits {
    0xFFFF << index(column, 0)
}

pub const fn rows_below(row: usize) -> Bits {
    (FLOOR << row) - FLOOR
}

/// The part of a set that lies in one column, with row 0 in bit 0.
pub const fn rows_in(cells: Bits, column: usize) -> u16 {
    (cells >> index(column, 0)) as u16
}

/// The cells that stand on the floor, directly or on one another.
#[inline(always)]
pub const fn grounded(cells: Bits) -> Bits {
    cells & !(cells + FLOOR)
}

/// The bit numbers in a set: column by column, each from the bottom.
#[inline(always)]
pub fn each(mut cells: Bits) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        (cells != 0).then(|| {
            let lowest = cells.trailing_zeros() as usize;
            cells &= cells - 1;
            lowest
        })
    })
}

/// The column and row of the first cell in a set.
pub fn first(cells: Bits) -> Option<(usize, usize)> {
    each(cells).next().map(place)
}
