//! A live puzzle that the player is drawing.

use chainfall::chain::{Cell, Stack};
use chainfall::live::{Garbage, Goal, Layout, LivePuzzle, Recording, Setup, SetupError, Start};
use serde::{Deserialize, Serialize};

use crate::app::model::Spot;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LiveDraft {
    pub setup: Setup,
    /// The keys with which its author has won it.
    pub win: Option<Recording>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Brush {
    Cell(Cell),
    Garbage { is_shock: bool },
}

impl Default for LiveDraft {
    fn default() -> Self {
        Self::of_layout(Layout::default())
    }
}

impl LiveDraft {
    pub fn of_layout(layout: Layout) -> Self {
        let mut setup = Setup::new(layout, Goal::Chain);
        setup.start = Start::FirstSwap;
        setup.cursor = chainfall::chain::Move::new(2, 1);
        Self { setup, win: None }
    }

    pub fn of(puzzle: &LivePuzzle) -> Self {
        Self { setup: puzzle.setup().clone(), win: puzzle.winning_solution().cloned() }
    }

    pub fn puzzle(&self) -> Result<LivePuzzle, SetupError> {
        Ok(LivePuzzle::new(self.setup.clone())?.with_solution(self.win.clone().unwrap_or_default()))
    }

    /// The draft with a change to how it plays. Its win stays only if those keys still win.
    pub fn with_setup(&self, change: impl FnOnce(&mut Setup)) -> Self {
        let mut draft = self.clone();
        change(&mut draft.setup);
        draft.win = draft.puzzle().ok().and_then(|puzzle| puzzle.winning_solution().cloned());
        draft
    }

    pub fn painted(&self, (column, row): Spot, brush: Brush) -> Self {
        let mut cells = self.setup.layout.cells();
        let mut garbage = self.setup.layout.garbage().to_vec();
        match brush {
            Brush::Cell(cell) => {
                garbage.retain(|piece| !piece.covers(column, row));
                cells[column][row] = cell;
            }
            Brush::Garbage { is_shock } => {
                let piece = grown(&garbage, column, row, is_shock);
                let columns = piece.column..piece.column + piece.width;
                garbage.retain(|other| !columns.clone().any(|at| (piece.row..=row).any(|row| other.covers(at, row))));
                columns.for_each(|at| cells[at][row] = Cell::Empty);
                garbage.push(piece);
            }
        }
        let Ok(layout) = Layout::new(cells, garbage) else { return self.clone() };
        self.with_setup(|setup| setup.layout = layout)
    }
}

/// The piece that a stroke of garbage makes: that which is there, that beside it made wider, or a new one of two cells.
/// A whole row of plain garbage joins the one under it.
fn grown(garbage: &[Garbage], column: usize, row: usize, is_shock: bool) -> Garbage {
    let at = |column: usize, row: usize| garbage.iter().find(|it| it.is_shock == is_shock && it.covers(column, row));
    let left = column.min(Stack::WIDTH - 2);
    let columns = match (at(column, row), at(column.wrapping_sub(1), row).or(at(column + 1, row))) {
        (Some(piece), _) => return *piece,
        (None, Some(beside)) => beside.column.min(column)..(beside.column + beside.width).max(column + 1),
        (None, None) => left..left + 2,
    };
    let is_whole = columns.len() == Stack::WIDTH && !is_shock;
    let under = at(0, row.wrapping_sub(1)).filter(|under| is_whole && under.width == Stack::WIDTH);
    let mut piece = Garbage::new(columns, under.map_or(row, |under| under.row)..row + 1);
    piece.is_shock = is_shock;
    piece
}
