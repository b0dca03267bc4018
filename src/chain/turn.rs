//! The record of one move, for showing it.

use super::bits::Bits;
use super::cell::Cell;
use super::cpu::Portable;
use super::grid::{Grid, Observer};
use super::moves::Move;
use super::stack::{Cells, Stack};
use super::timing;

/// Everything that one move did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    events: Vec<Event>,
    after: Stack,
    timing_safe: bool,
}

/// One thing that happens on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// Two cells change places. Every turn starts with this.
    Swap(Move),
    /// Blocks fall at once, listed column by column and each column from the bottom.
    Fall(Vec<Fall>),
    /// One step of the chain: the blocks at these `(column, row)` places clear.
    Clear(Vec<(usize, usize)>),
}

/// The fall of one block or stone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fall {
    /// The column that it falls in.
    pub column: usize,
    /// The row that it leaves.
    pub from: usize,
    /// The row that it lands in.
    pub to: usize,
}

impl Event {
    /// Does this to some [cells](Stack::cells), so that a turn can be shown one event at a time.
    ///
    /// # Panics
    /// If it names a place off the board, which no event of a [`Turn`] does.
    pub fn apply(&self, cells: &mut Cells) {
        match self {
            Self::Swap(swap) => {
                let (column, row) = (swap.column(), swap.row());
                (cells[column][row], cells[column + 1][row]) = (cells[column + 1][row], cells[column][row]);
            }
            Self::Fall(falls) => falls.iter().for_each(|fall| cells[fall.column].swap(fall.from, fall.to)),
            Self::Clear(places) => places.iter().for_each(|&(column, row)| cells[column][row] = Cell::Empty),
        }
    }
}

impl Turn {
    pub(super) fn record(stack: &Stack, swap: Move) -> Self {
        let mut recorder = Recorder { events: vec![Event::Swap(swap)], last_fall: Bits::NONE, timing_safe: true };
        let after = Stack(stack.0.play(Portable, swap, &mut recorder));
        Self { events: recorder.events, after, timing_safe: recorder.timing_safe }
    }

    /// The stack when all is still again.
    pub fn after(&self) -> Stack {
        self.after
    }

    /// What happened, in order.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// The number of blocks that each step cleared. Its length is the chain length.
    pub fn clears(&self) -> Vec<usize> {
        let cleared = |event: &Event| if let Event::Clear(cells) = event { Some(cells.len()) } else { None };
        self.events.iter().filter_map(cleared).collect()
    }

    /// Whether, in every step, all lines of three land at the same moment.
    ///
    /// Such a move does the same in games where blocks fall a row at a time, such as Panel Attack.
    pub fn is_timing_safe(&self) -> bool {
        self.timing_safe
    }
}

struct Recorder {
    events: Vec<Event>,
    last_fall: Bits,
    timing_safe: bool,
}

impl Observer for Recorder {
    fn fall(&mut self, from: Bits) {
        self.last_fall = from;
        let rows_under =
            |column: usize, row: usize| (from & Bits::rows_below(row)).rows_in(column).count_ones() as usize;
        let hanging = (from & !from.grounded()).places();
        let falls: Vec<Fall> =
            hanging.map(|(column, row)| Fall { column, from: row, to: rows_under(column, row) }).collect();
        if !falls.is_empty() {
            self.events.push(Event::Fall(falls));
        }
    }

    fn clear(&mut self, grid: &Grid, cells: Bits) {
        self.timing_safe &= timing::lands_together(grid, self.last_fall);
        self.events.push(Event::Clear(cells.places().collect()));
    }
}
