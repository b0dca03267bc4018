//! A puzzle that the player is drawing, with its undo.

use chainfall::chain::{Cell, Color};
use chainfall::workshop::Draft;

use super::live::LiveDraft;
use super::{AnyId, History, PackId, Sitting};

/// All of them are stored at each change.
const MOST_UNDOS: usize = 100;

#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DraftSitting<D> {
    /// Tells it from other drafts, whatever is drawn.
    pub number: u32,
    pub name: String,
    pub hint: String,
    pub history: History<D>,
    /// The puzzle in one of the player's packs that it came from, or was last saved as.
    pub source: Option<(PackId, AnyId)>,
    /// Whether it holds work that is in no pack.
    pub is_changed: bool,
}

/// An ordinary draft or a live one. Each has its own kind of sitting.
pub trait DraftKind: Clone + PartialEq + 'static {
    fn wrap(sitting: DraftSitting<Self>) -> Sitting;
    fn within(sitting: &Sitting) -> Option<&DraftSitting<Self>>;
}

impl DraftKind for Draft {
    fn wrap(sitting: DraftSitting<Self>) -> Sitting {
        Sitting::Draft(Box::new(sitting))
    }

    fn within(sitting: &Sitting) -> Option<&DraftSitting<Self>> {
        if let Sitting::Draft(sitting) = sitting { Some(sitting) } else { None }
    }
}

impl DraftKind for LiveDraft {
    fn wrap(sitting: DraftSitting<Self>) -> Sitting {
        Sitting::LiveDraft(Box::new(sitting))
    }

    fn within(sitting: &Sitting) -> Option<&DraftSitting<Self>> {
        if let Sitting::LiveDraft(sitting) = sitting { Some(sitting) } else { None }
    }
}

impl<D: DraftKind> DraftSitting<D> {
    pub fn new(number: u32, draft: D) -> Self {
        let history = History::new(draft);
        Self { number, name: String::new(), hint: String::new(), history, source: None, is_changed: false }
    }

    pub fn title(&self) -> String {
        if self.name.is_empty() { "Draft".into() } else { self.name.clone() }
    }

    pub fn draft(&self) -> D {
        self.history.current().clone()
    }

    pub fn push(&mut self, draft: D) {
        self.history.push(draft);
        self.history.keep_undos(MOST_UNDOS);
        self.is_changed = true;
    }

    /// Whether it holds all the work of another.
    pub(super) fn includes(&self, other: &Self) -> bool {
        let has = |ours: &String, theirs: &String| ours == theirs || theirs.is_empty();
        self.history.past().contains(other.history.current())
            && has(&self.name, &other.name)
            && has(&self.hint, &other.hint)
    }
}

/// The eight colours, the stone, and nothing.
pub fn every_cell() -> impl Iterator<Item = Cell> {
    (1..).map_while(Color::new).map(Cell::Block).chain([Cell::Stone, Cell::Empty])
}
