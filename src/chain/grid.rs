//! The one rule engine. The search, the generator and the animations all play moves here.

use super::bits::{self, Bits, FLOOR, LEFT_HALVES, RIGHT, UP, WIDTH};
use super::cell::{Cell, Color};
use super::cpu::Cpu;

/// Any arrangement of cells, stable or not, as four planes of bits.
///
/// The last plane marks the coloured blocks, and the first three spell each one's colour in binary. A stone is a bit
/// in the first plane alone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid(pub [Bits; 4]);

/// Hears what a move does, as it happens.
pub trait Observer {
    /// The cells in `from` are about to fall as far as they can, which may be nowhere.
    fn fall(&mut self, _from: Bits) {}
    /// The `cells` of `grid` are about to clear.
    fn clear(&mut self, _grid: &Grid, _cells: Bits) {}
}

/// The search needs only the result.
impl Observer for () {}

impl Grid {
    /// The coloured blocks.
    #[inline(always)]
    pub fn blocks(&self) -> Bits {
        self.0[3]
    }

    /// The blocks and the stones.
    #[inline(always)]
    pub fn filled(&self) -> Bits {
        self.0[3] | self.0[0]
    }

    #[inline(always)]
    pub fn blocks_of(&self, color: Color) -> Bits {
        let agrees = |plane: usize| self.0[plane] ^ ((color.index() >> plane & 1) as Bits).wrapping_sub(1);
        self.blocks() & agrees(0) & agrees(1) & agrees(2)
    }

    /// What stands in the one cell of `at`.
    #[inline(always)]
    pub fn get(&self, at: Bits) -> Cell {
        let has = |plane: usize| usize::from(self.0[plane] & at != 0);
        match (has(3), has(0)) {
            (0, 0) => Cell::Empty,
            (0, _) => Cell::Stone,
            _ => Cell::Block(Color::from_index(has(0) | has(1) << 1 | has(2) << 2)),
        }
    }

    /// This grid with `cell` in all of `places`.
    #[inline(always)]
    pub fn with(&self, places: Bits, cell: Cell) -> Self {
        let code = match cell {
            Cell::Empty => 0,
            Cell::Stone => 1,
            Cell::Block(color) => 8 | color.index(),
        };
        let plane = |i: usize| self.0[i] & !places | if code >> i & 1 == 1 { places } else { 0 };
        Self([plane(0), plane(1), plane(2), plane(3)])
    }

    /// Rearranges every plane in the same way.
    #[inline(always)]
    pub fn map(&self, change: impl Fn(Bits) -> Bits) -> Self {
        Self([change(self.0[0]), change(self.0[1]), change(self.0[2]), change(self.0[3])])
    }

    /// The height of one column, if nothing in it hangs.
    pub fn column_height(&self, column: usize) -> usize {
        bits::rows_in(self.filled(), column).trailing_ones() as usize
    }

    /// The height of the tallest column, if nothing hangs.
    pub fn height(&self) -> usize {
        (0..WIDTH).fold(0, |rows, column| rows | bits::rows_in(self.filled(), column)).trailing_ones() as usize
    }

    /// The cells whose colour bits are not those of the cell `shift` further on.
    #[inline(always)]
    fn differs(&self, shift: usize) -> Bits {
        let [a, b, c, _] = self.0;
        (a ^ a >> shift) | (b ^ b >> shift) | (c ^ c >> shift)
    }

    /// The blocks among `live` that have the colour of a live block `shift` further on.
    #[inline(always)]
    pub fn pairs(&self, shift: usize, live: Bits) -> Bits {
        live & live >> shift & !self.differs(shift)
    }

    /// The first cell of each line of three among `live`, in the direction [`UP`] or [`RIGHT`].
    #[inline(always)]
    pub fn threes(&self, direction: usize, live: Bits) -> Bits {
        let pairs = self.pairs(direction, live);
        pairs & pairs >> direction
    }

    /// The blocks that stand in a run of three or more, when those in `frozen` cannot match.
    #[inline(always)]
    pub fn matches(&self, frozen: Bits) -> Bits {
        let live = self.blocks() & !frozen;
        let line = |first: Bits, direction: usize| first | first << direction | first << (2 * direction);
        line(self.threes(UP, live), UP) | line(self.threes(RIGHT, live), RIGHT)
    }

    /// The left cell of every move that changes something.
    #[inline(always)]
    pub fn moves(&self) -> Bits {
        (self.differs(RIGHT) | (self.blocks() ^ self.blocks() >> RIGHT)) & LEFT_HALVES
    }

    /// Swaps the one cell of `left` with its neighbour, and lets nothing fall.
    #[inline(always)]
    pub fn exchange(&self, left: Bits) -> Self {
        self.map(|plane| {
            let change = (plane ^ plane >> RIGHT) & left;
            plane ^ change ^ change << RIGHT
        })
    }

    /// Makes a move on a grid where nothing hangs, as far as the moment before its first clear.
    #[inline(always)]
    pub fn swap(&self, left: Bits, observer: &mut impl Observer) -> Self {
        let (both, filled) = (left | left << RIGHT, self.filled());
        let mover = both & filled;
        if mover == both {
            observer.fall(filled);
            return self.exchange(left);
        }
        observer.fall(filled ^ both);
        // One block leaves its column, which sinks by a row, and lands on top of the next.
        let gap = both ^ mover;
        let column_of = |cell: Bits| bits::column(cell.trailing_zeros() as usize / RIGHT);
        let sinking = column_of(mover) & mover.wrapping_neg();
        let landing = (filled + FLOOR) & column_of(gap);
        self.map(|plane| {
            plane & !sinking | (plane & sinking & !mover) >> UP | if plane & mover != 0 { landing } else { 0 }
        })
    }

    /// Makes a move on a stable grid and runs its chain to the end. `left` must be one of [`Grid::moves`].
    #[inline(always)]
    pub fn play(&self, cpu: impl Cpu, left: Bits, observer: &mut impl Observer) -> Self {
        self.swap(left, observer).settle(cpu, observer)
    }

    /// Clears and drops until the grid is stable.
    #[inline(always)]
    pub fn settle(mut self, cpu: impl Cpu, observer: &mut impl Observer) -> Self {
        loop {
            let matched = self.matches(0);
            if matched == 0 {
                return self;
            }
            let rest = self.filled() & !matched;
            observer.clear(&self, matched);
            observer.fall(rest);
            self = Self(cpu.fall(self.0, rest));
        }
    }
}
