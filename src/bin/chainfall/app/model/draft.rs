//! A puzzle that the player is drawing, with its undo.

use chainfall::Puzzle;
use chainfall::chain::{Cell, Color};
use chainfall::workshop::Draft;

use super::{History, PackId};

/// All of them are stored at each change.
const MOST_UNDOS: usize = 100;

#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DraftSitting {
    /// Tells it from other drafts, whatever is drawn.
    pub number: u32,
    pub name: String,
    pub hint: String,
    pub history: History<Draft>,
    /// The puzzle in one of the player's packs that it came from, or was last saved as.
    pub source: Option<(PackId, super::PuzzleId)>,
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

/// The eight colours, the stone, and nothing.
pub fn every_cell() -> impl Iterator<Item = Cell> {
    (1..).map_while(Color::new).map(Cell::Block).chain([Cell::Stone, Cell::Empty])
}
