//! The one rule engine. The search, the generator and the animations all play moves here.

use super::bits::{Bits, DOWN, HEIGHT, LEFT, Offset, RIGHT, UP, WIDTH};
use super::cell::{Cell, Color};
use super::cpu::{Cpu, Portable};
use super::moves::Move;

/// Any arrangement of cells, stable or not, as four planes of bits.
///
/// The last plane marks the coloured blocks, and the first three spell each one's colour in binary. A stone is a bit
/// in the first plane alone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Grid(pub [Bits; 4]);

/// Hears what a move does, as it happens.
pub(crate) trait Observer {
    /// The cells in `from` are about to fall as far as they can, which may be nowhere.
    fn fall(&mut self, _from: Bits) {}
    /// The `cells` of `grid` are about to clear.
    fn clear(&mut self, _grid: &Grid, _cells: Bits) {}
}

/// The search needs only the result.
impl Observer for () {}

impl Grid {
    pub(crate) fn from_cells(cells: [[Cell; HEIGHT]; WIDTH]) -> Self {
        let places = (0..WIDTH).flat_map(|column| (0..HEIGHT).map(move |row| (column, row)));
        places.fold(Self::default(), |grid, (column, row)| grid.with(Bits::cell(column, row), cells[column][row]))
    }

    /// The cells that hold something else in the other grid.
    #[inline(always)]
    pub(crate) fn differences(&self, other: &Self) -> Bits {
        self.0.into_iter().zip(other.0).fold(Bits::NONE, |cells, (ours, theirs)| cells | (ours ^ theirs))
    }

    /// The coloured blocks.
    #[inline(always)]
    pub(crate) fn blocks(&self) -> Bits {
        self.0[3]
    }

    /// The blocks and the stones.
    #[inline(always)]
    pub(crate) fn filled(&self) -> Bits {
        self.0[3] | self.0[0]
    }

    #[inline(always)]
    pub(crate) fn stones(&self) -> Bits {
        self.0[0] & !self.0[3]
    }

    #[inline(always)]
    pub(crate) fn blocks_of(&self, color: Color) -> Bits {
        // For each colour, all cells in the planes where its bit is 0.
        static FLIPS: [[Bits; 4]; Color::COUNT] = {
            let mut flips = [[Bits::NONE; 4]; Color::COUNT];
            let mut index = 0;
            while index < 4 * Color::COUNT {
                let (color, plane) = (index / 4, index % 4);
                flips[color][plane] = Bits::in_columns(if color >> plane & 1 == 0 { usize::MAX } else { 0 }, u16::MAX);
                index += 1;
            }
            flips
        };
        let agrees = |plane: usize| self.0[plane] ^ FLIPS[color.index()][plane];
        self.blocks() & agrees(0) & agrees(1) & agrees(2)
    }

    #[inline(always)]
    pub(crate) fn get(&self, column: usize, row: usize) -> Cell {
        let has = |plane: usize| usize::from(self.0[plane].rows_in(column) >> row & 1);
        match (has(3), has(0)) {
            (0, 0) => Cell::Empty,
            (0, _) => Cell::Stone,
            _ => Cell::Block(Color::from_index(has(0) | has(1) << 1 | has(2) << 2)),
        }
    }

    /// This grid with `cell` in all of `places`.
    #[inline(always)]
    pub(crate) fn with(&self, places: Bits, cell: Cell) -> Self {
        let code = match cell {
            Cell::Empty => 0,
            Cell::Stone => 1,
            Cell::Block(color) => 8 | color.index(),
        };
        let plane = |i: usize| self.0[i] & !places | places & Bits::all_if(code >> i & 1 == 1);
        Self([plane(0), plane(1), plane(2), plane(3)])
    }

    /// This grid with some cells taken out, once all above them have fallen.
    pub(crate) fn without(&self, places: Bits) -> Self {
        Self(Portable.fall(self.0, self.filled() & !places))
    }

    /// This grid with one cell emptied, by pushing it and all above it up a row. Its column must have room.
    #[inline(always)]
    pub(crate) fn opened_at(&self, place: Bits) -> Self {
        let above = place.and_above();
        self.map(|plane| plane & !above | (plane & above).moved(UP))
    }

    /// Rearranges every plane in the same way.
    #[inline(always)]
    pub(crate) fn map(&self, change: impl Fn(Bits) -> Bits) -> Self {
        Self([change(self.0[0]), change(self.0[1]), change(self.0[2]), change(self.0[3])])
    }

    /// The height of one column, if nothing in it hangs.
    pub(crate) fn column_height(&self, column: usize) -> usize {
        self.filled().rows_in(column).trailing_ones() as usize
    }

    /// The height of the tallest column, if nothing hangs.
    pub(crate) fn height(&self) -> usize {
        (0..WIDTH).fold(0, |rows, column| rows | self.filled().rows_in(column)).trailing_ones() as usize
    }

    /// The cells whose colour bits are not those of the cell at an offset from them.
    #[inline(always)]
    fn differs(&self, offset: Offset) -> Bits {
        let [a, b, c, _] = self.0;
        (a ^ a.seen_at(offset)) | (b ^ b.seen_at(offset)) | (c ^ c.seen_at(offset))
    }

    /// The blocks that have a block of their colour at an offset from them.
    #[inline(always)]
    pub(crate) fn pairs(&self, offset: Offset) -> Bits {
        self.blocks() & self.blocks().seen_at(offset) & !self.differs(offset)
    }

    /// The first cell of each line of three, in the direction [`UP`] or [`RIGHT`].
    #[inline(always)]
    pub(crate) fn threes(&self, direction: Offset) -> Bits {
        let pairs = self.pairs(direction);
        pairs & pairs.seen_at(direction)
    }

    /// The blocks that stand in a run of three or more.
    #[inline(always)]
    pub(crate) fn matches(&self) -> Bits {
        let upright = self.threes(UP);
        let level = self.threes(RIGHT);
        upright | upright.moved(UP) | upright.moved((0, 2)) | level | level.moved(RIGHT) | level.moved((2, 0))
    }

    #[inline(always)]
    pub(crate) fn has_match(&self) -> bool {
        !(self.threes(UP) | self.threes(RIGHT)).is_empty()
    }

    /// The left cell of every move that changes something.
    #[inline(always)]
    pub(crate) fn moves(&self) -> Bits {
        (self.differs(RIGHT) | (self.blocks() ^ self.blocks().seen_at(RIGHT))) & Bits::LEFT_HALVES
    }

    /// Swaps two cells, and lets nothing fall.
    #[inline(always)]
    pub(crate) fn exchange(&self, swap: Move) -> Self {
        let left = swap.left();
        self.map(
            #[inline(always)]
            |plane| {
                let change = (plane ^ plane.seen_at(RIGHT)) & left;
                plane ^ change ^ change.moved(RIGHT)
            },
        )
    }

    /// Makes a move on a grid where nothing hangs, as far as the moment before its first clear.
    #[inline(always)]
    pub(crate) fn swap(&self, swap: Move, observer: &mut impl Observer) -> Self {
        let both = swap.left() | swap.left().moved(RIGHT);
        let filled = self.filled();
        let gap = both & !filled;
        if gap.is_empty() {
            observer.fall(filled);
            return self.exchange(swap);
        }
        observer.fall(filled ^ both);
        // One block leaves its column, which sinks by a row, and lands on top of the next.
        let mover = both & filled;
        let sinking = mover.and_above();
        let landing = filled.first_gaps() & gap.whole_columns();
        self.map(
            #[inline(always)]
            |plane| {
                let carried = (plane & mover).whole_columns();
                let sunk = (plane & sinking & !mover).moved(DOWN);
                plane & !sinking | sunk | landing & (carried.moved(LEFT) | carried.moved(RIGHT))
            },
        )
    }

    /// Makes moves of which none but the last sets anything off, as far as the moment before its first clear.
    pub(crate) fn after_swaps(&self, swaps: &[Move]) -> Self {
        swaps.iter().fold(*self, |grid, &swap| grid.swap(swap, &mut ()))
    }

    /// Makes one of [`Grid::moves`] on a stable grid, and runs its chain to the end.
    #[inline(always)]
    pub(crate) fn play(&self, cpu: impl Cpu, swap: Move, observer: &mut impl Observer) -> Self {
        self.swap(swap, observer).settle(cpu, observer)
    }

    /// Clears and drops until the grid is stable.
    #[inline(always)]
    pub(crate) fn settle(mut self, cpu: impl Cpu, observer: &mut impl Observer) -> Self {
        loop {
            let matched = self.matches();
            if matched.is_empty() {
                return self;
            }
            let rest = self.filled() & !matched;
            observer.clear(&self, matched);
            observer.fall(rest);
            self = Self(cpu.fall(self.0, rest));
        }
    }
}
