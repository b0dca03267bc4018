//! Sets of cells, as bits.
//!
//! A set is one 128-bit vector with a 16-bit lane for each column, and row 0 in each lane's lowest bit. So one
//! instruction works on the whole board, whether it is SSE2, NEON or WebAssembly SIMD.

use std::cmp::Ordering;
use std::hash::{Hash, Hasher};
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Not};

use wide::u16x8;

pub(crate) const WIDTH: usize = 6;
pub(crate) const HEIGHT: usize = 12;

const LANES: usize = 8;
const LANE_BITS: usize = 16;

/// A way to go on the board: so many columns to the right, and so many rows up.
pub(crate) type Offset = (i32, i32);
pub(crate) const UP: Offset = (0, 1);
pub(crate) const DOWN: Offset = (0, -1);
pub(crate) const LEFT: Offset = (-1, 0);
pub(crate) const RIGHT: Offset = (1, 0);

/// A cell's number, which orders cells column by column and each column from the bottom.
pub(crate) const fn index(column: usize, row: usize) -> usize {
    column * LANE_BITS + row
}

/// The column and row of a cell's number.
pub(crate) const fn place(index: usize) -> (usize, usize) {
    (index / LANE_BITS, index % LANE_BITS)
}

/// A set of cells. It may reach a little past the top and the right of the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Bits(u16x8);

impl Bits {
    pub(crate) const NONE: Self = Self(u16x8::splat(0));
    /// Row 0 of every column.
    pub(crate) const FLOOR: Self = Self::in_columns((1 << WIDTH) - 1, 1);
    /// The cells that can be the left half of a move.
    pub(crate) const LEFT_HALVES: Self = Self::in_columns((1 << (WIDTH - 1)) - 1, (1 << HEIGHT) - 1);

    /// The same rows in some columns. Each argument has a bit for each.
    pub(crate) const fn in_columns(columns: usize, rows: u16) -> Self {
        let mut lanes = [0; LANES];
        let mut column = 0;
        while column < LANES {
            lanes[column] = if columns >> column & 1 == 1 { rows } else { 0 };
            column += 1;
        }
        Self(u16x8::from_array(lanes))
    }

    /// Whole columns, given a bit for each.
    #[inline(always)]
    pub(crate) fn columns(columns: usize) -> Self {
        static ALL: [Bits; 1 << WIDTH] = {
            let mut all = [Bits::NONE; 1 << WIDTH];
            let mut columns = 0;
            while columns < all.len() {
                all[columns] = Bits::in_columns(columns, u16::MAX);
                columns += 1;
            }
            all
        };
        ALL[columns % ALL.len()]
    }

    /// Whole rows, given a bit for each.
    #[inline(always)]
    pub(crate) fn rows(rows: u16) -> Self {
        Self(u16x8::splat(rows))
    }

    #[inline(always)]
    pub(crate) fn rows_below(row: usize) -> Self {
        Self::rows((1 << row) - 1)
    }

    #[inline(always)]
    pub(crate) fn cell(column: usize, row: usize) -> Self {
        Self::columns(1 << column) & Self::rows(1 << row)
    }

    /// The cell with this [`index`].
    #[inline(always)]
    pub(crate) fn at(index: usize) -> Self {
        static ALL: [Bits; LANES * LANE_BITS] = {
            let mut all = [Bits::NONE; LANES * LANE_BITS];
            let mut index = 0;
            while index < all.len() {
                all[index] = Bits::in_columns(1 << place(index).0, 1 << place(index).1);
                index += 1;
            }
            all
        };
        ALL[index % ALL.len()]
    }

    /// Every cell or none, to choose without a branch.
    #[inline(always)]
    pub(crate) fn all_if(condition: bool) -> Self {
        Self::rows(u16::from(condition).wrapping_neg())
    }

    #[inline(always)]
    pub(crate) fn is_empty(self) -> bool {
        self == Self::NONE
    }

    #[inline(always)]
    pub(crate) fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline(always)]
    pub(crate) fn len(self) -> usize {
        self.to_number().count_ones() as usize
    }

    /// The rows of one column, a bit for each.
    #[inline(always)]
    pub(crate) fn rows_in(&self, column: usize) -> u16 {
        self.0.as_array()[column % LANES]
    }

    /// How many cells each column has, in the bits of its lane.
    #[inline(always)]
    pub(crate) fn counts(self) -> Self {
        let lanes = self.0;
        let mask = u16x8::splat;
        let twos = lanes - (lanes >> 1 & mask(0x5555));
        let fours = (twos & mask(0x3333)) + (twos >> 2 & mask(0x3333));
        Self((fours * mask(0x1111)) >> 12)
    }

    /// Every cell moved by the same offset, of up to two columns. It is fastest when the offset is a constant.
    #[inline(always)]
    pub(crate) fn moved(self, (columns, rows): Offset) -> Self {
        let [a, b, c, d, e, f, g, h] = self.0.to_array();
        let sideways = match columns {
            ..=-2 => u16x8::from_array([c, d, e, f, g, h, 0, 0]),
            -1 => u16x8::from_array([b, c, d, e, f, g, h, 0]),
            0 => self.0,
            1 => u16x8::from_array([0, a, b, c, d, e, f, g]),
            2.. => u16x8::from_array([0, 0, a, b, c, d, e, f]),
        };
        Self(if rows < 0 { sideways >> -rows } else { sideways << rows })
    }

    /// The cells from which this offset leads into the set.
    #[inline(always)]
    pub(crate) fn seen_at(self, (columns, rows): Offset) -> Self {
        self.moved((-columns, -rows))
    }

    /// In each column, the lowest cell that is not in the set.
    #[inline(always)]
    pub(crate) fn first_gaps(self) -> Self {
        Self(self.0 + Self::FLOOR.0) & !self
    }

    /// The cells that stand on the floor, directly or on one another.
    #[inline(always)]
    pub(crate) fn grounded(self) -> Self {
        self & !Self(self.0 + u16x8::splat(1))
    }

    /// These cells, and all above them.
    #[inline(always)]
    pub(crate) fn and_above(self) -> Self {
        self | Self(u16x8::splat(0) - self.0)
    }

    /// These cells, and all below them.
    #[inline(always)]
    pub(crate) fn and_below(self) -> Self {
        [1, 2, 4, 8].into_iter().fold(self, |cells, rows| cells | cells.moved((0, -rows)))
    }

    /// All of each column that has any of these cells.
    #[inline(always)]
    pub(crate) fn whole_columns(self) -> Self {
        !Self(self.0.simd_eq(Self::NONE.0))
    }

    /// The cells' numbers, in order.
    #[inline(always)]
    pub(crate) fn indices(self) -> impl Iterator<Item = usize> {
        let mut rest = self.to_number();
        std::iter::from_fn(move || {
            let lowest = (rest != 0).then(|| rest.trailing_zeros() as usize);
            rest &= rest.wrapping_sub(1);
            lowest
        })
    }

    /// The cells' columns and rows, in order.
    #[inline(always)]
    pub(crate) fn places(self) -> impl Iterator<Item = (usize, usize)> {
        self.indices().map(place)
    }

    /// The set as one number, with a bit for each cell's [`index`].
    #[inline(always)]
    pub(crate) fn to_number(self) -> u128 {
        u128::from_le_bytes(bytemuck::cast(self.0.to_array().map(u16::to_le)))
    }

    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    pub(crate) fn from_number(number: u128) -> Self {
        Self(bytemuck::cast(number))
    }
}

macro_rules! operator {
    ($name:ident $method:ident $(, $assign:ident $assign_method:ident)?) => {
        impl $name for Bits {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$method(other.0))
            }
        }
        $(impl $assign for Bits {
            #[inline(always)]
            fn $assign_method(&mut self, other: Self) {
                *self = self.$method(other);
            }
        })?
    };
}
operator!(BitAnd bitand, BitAndAssign bitand_assign);
operator!(BitOr bitor, BitOrAssign bitor_assign);
operator!(BitXor bitxor);

impl Not for Bits {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(!self.0)
    }
}

impl Ord for Bits {
    fn cmp(&self, other: &Self) -> Ordering {
        self.to_number().cmp(&other.to_number())
    }
}

impl PartialOrd for Bits {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Hash for Bits {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.to_number().hash(state);
    }
}
