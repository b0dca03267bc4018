//! A puzzle that the player is drawing, with its undo.

use chainfall::Puzzle;
use chainfall::chain::{Cell, Color, Stack};
use chainfall::workshop::Draft;
use serde::{Deserialize, Serialize};

use super::history::History;
use super::shelf::PackId;

/// All of them are stored at each change.
const MOST_UNDOS: usize = 100;

#[derive(Clone, Debug, PartialEq)]
pub struct DraftSitting {
    /// Tells it from other drafts, whatever is drawn.
    pub number: u32,
    pub name: String,
    pub hint: String,
    pub history: History<Draft>,
    /// The puzzle in one of the player's packs that it came from, or was last saved as.
    pub source: Option<(PackId, Puzzle)>,
    /// Whether it holds work that is in no pack.
    pub is_changed: bool,
}

impl DraftSitting {
    pub fn new(number: u32, start: Option<&Puzzle>) -> Self {
        Self {
            number,
            name: start.map_or("", Puzzle::name).into(),
            hint: start.map_or("", Puzzle::hint).into(),
            history: History::new(start.map(Draft::from).unwrap_or_default()),
            source: None,
            is_changed: false,
        }
    }

    pub fn title(&self) -> String {
        if self.name.is_empty() { "Draft".into() } else { self.name.clone() }
    }

    pub fn draft(&self) -> Draft {
        *self.history.current()
    }

    pub fn push(&mut self, draft: Draft) {
        self.history.push(draft);
        self.history.keep_undos(MOST_UNDOS);
    }
}

/// A draft as it is stored or sent to a job: its rows, written as a stack's are, and its move limit.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct DraftText(pub String, pub usize);

impl From<Draft> for DraftText {
    fn from(draft: Draft) -> Self {
        let cells = draft.cells();
        let row = |row: usize| cells.iter().map(|column| column[row].to_char()).collect::<String>();
        Self((0..height(&draft).max(1)).rev().map(row).collect::<Vec<_>>().join("/"), draft.moves())
    }
}

impl DraftText {
    pub fn read(&self) -> Option<Draft> {
        let mut cells = Stack::default().cells();
        for (row, text) in self.0.rsplit('/').enumerate() {
            for (column, symbol) in text.chars().enumerate() {
                *cells.get_mut(column)?.get_mut(row)? = every_cell().find(|cell| cell.to_char() == symbol)?;
            }
        }
        Some(Draft::new(cells, self.1))
    }
}

/// The eight colours, the stone, and nothing.
pub fn every_cell() -> impl Iterator<Item = Cell> {
    (1..).map_while(Color::new).map(Cell::Block).chain([Cell::Stone, Cell::Empty])
}

fn height(draft: &Draft) -> usize {
    let filled = |column: &[Cell; Stack::HEIGHT]| column.iter().filter(|&&cell| cell != Cell::Empty).count();
    draft.cells().iter().map(filled).max().unwrap_or(0)
}
