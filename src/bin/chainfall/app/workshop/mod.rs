//! The workshop: the player's drafts and packs, and the ways to begin one.

mod arranger;
mod cards;
mod copying;
mod exporting;
mod pack_edits;

use arranger::Arranger;
use copying::CopyPack;

use super::chain::Editor;
use super::model::shelf::{OwnPack, PackId, Part, Removed};
use super::model::{DraftSitting, Sitting};
use super::prompts::{Choice, NameEntry};
use super::widgets::{List, Row};
use super::{Context, Input, Screen};
use crate::art::{Icon, Scene, Scenery};
use crate::words::counted;

enum Entry {
    NewPuzzle,
    Draft(Box<DraftSitting>),
    Pack(PackId),
    NewPack,
    CopyPack,
    Removed,
}

#[derive(Default)]
pub struct Workshop {
    entries: Vec<Entry>,
    rows: Vec<Row>,
    list: List,
}

fn pack_row(pack: &OwnPack) -> Row {
    let detail = format!("{} in {}", counted(pack.puzzles().count(), "puzzle"), counted(pack.sets.len(), "set"));
    Row::new(Icon::FOLDER, &pack.title, detail)
}

fn draft_row(sitting: &DraftSitting) -> Row {
    let draft = sitting.draft();
    Row::new(Icon::PENCIL, sitting.title(), format!("{}, not yet saved", counted(draft.moves(), "move")))
        .showing(draft.cells())
}

fn removed_row(removed: &Removed) -> Row {
    let pack = &removed.cutting;
    let puzzles = counted(pack.puzzles().count(), "puzzle");
    let detail = match removed.part {
        Part::Pack => format!("A pack of {puzzles}"),
        Part::Set(_) => format!("A set of {puzzles} from {}", pack.title),
        Part::Puzzle(..) => format!("From {}", pack.title),
    };
    let row = Row::new(Icon::UNDO, removed.name(), detail);
    match pack.puzzles().next() {
        Some(puzzle) => row.showing(puzzle.stack().cells()),
        None => row,
    }
}

fn offer_removed(cx: &mut Context) {
    let mut choice = Choice::new("Put back");
    for removed in cx.progress().shelf.removed.clone() {
        choice.add(removed_row(&removed), |cx| pack_edits::put_back(removed, cx));
    }
    cx.open(choice);
}

impl Screen for Workshop {
    fn title(&self) -> String {
        "Workshop".into()
    }

    fn enter(&mut self, cx: &mut Context) {
        let progress = cx.progress();
        let shelf = &progress.shelf;
        let drafts = progress.sittings().filter_map(|sitting| match sitting {
            Sitting::Draft(draft) => Some((Entry::Draft(draft.clone()), draft_row(draft))),
            _ => None,
        });
        let removed =
            Row::new(Icon::UNDO, "Put back", format!("Undo one of {}", counted(shelf.removed.len(), "removal")));
        let beginnings = [
            (Entry::NewPuzzle, Row::new(Icon::PLUS, "New puzzle", "Draw on an empty board")),
            (Entry::NewPack, Row::new(Icon::PLUS, "New pack", "Sets of puzzles, to export")),
        ];
        let packs = shelf.packs.iter().map(|pack| (Entry::Pack(pack.id), pack_row(pack)));
        let copy = (Entry::CopyPack, Row::new(Icon::COPY, "Copy a pack", "Work on Kept, or on a file"));
        let removed = (!shelf.removed.is_empty()).then_some((Entry::Removed, removed));
        (self.entries, self.rows) =
            beginnings.into_iter().chain(packs).chain(drafts).chain([copy]).chain(removed).unzip();
    }

    fn input(&mut self, input: &Input, cx: &mut Context) {
        match self.list.input(&self.rows, input, cx).map(|index| &self.entries[index]) {
            Some(Entry::NewPuzzle) => Editor::open(None, None, cx),
            Some(Entry::Draft(sitting)) => Editor::resume(DraftSitting::clone(sitting), cx),
            Some(&Entry::Pack(id)) => Arranger::open(id, None, cx),
            Some(Entry::NewPack) => cx.open(NameEntry::new("New pack", "My pack".into(), |title, cx| {
                Arranger::open_new(OwnPack::new(cx.fresh_seed() as u32, title), cx);
            })),
            Some(Entry::CopyPack) => cx.open(CopyPack::default()),
            Some(Entry::Removed) => offer_removed(cx),
            None => {}
        }
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        self.list.draw(&self.rows, scene, cx);
    }

    fn scenery(&self) -> Scenery {
        Scenery::WORKSHOP
    }
}
