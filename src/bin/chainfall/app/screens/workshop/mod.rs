//! The workshop: the player's drafts and packs, and the ways to begin one.

mod arranger;
mod copying;
mod editor;
mod exporting;

pub use arranger::Arranger;
pub use editor::{Editor, Trial};

use crate::app::model::{DraftSitting, Edit, OwnPack, PackId, Part, Removed, Sitting};
use crate::app::shell::{About, Context, Input, Route, Screen, Task};
use crate::app::ui::{Choice, List, NameEntry, Notes, Row};
use crate::art::{Icon, Scene, Scenery};
use crate::words::counted;

#[derive(Clone)]
enum Entry {
    Go(Route),
    NewPuzzle,
    NewPack,
    CopyPack,
    Removed,
}

pub struct Workshop {
    list: List<Entry>,
    /// A pack to put on the shelf, with any notes on reading it.
    new_pack: Task<(OwnPack, Vec<String>)>,
    putting_back: Task<Removed>,
}

impl Workshop {
    pub fn new() -> Self {
        Self { list: List::new(""), new_pack: Task::default(), putting_back: Task::default() }
    }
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
    let pack = &removed.content;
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

/// Makes one edit to a pack, as it was `seen`, and stores it.
fn edit_pack(seen: &OwnPack, part: Part, edit: Edit, cx: &mut Context) {
    let seen = seen.clone();
    cx.record(move |progress| progress.shelf.edit(&seen, part, edit.clone()));
}

fn put_back(removed: Removed, cx: &mut Context) {
    cx.say(format!("{} is back", removed.name()));
    cx.record(move |progress| progress.shelf.put_back(&removed));
}

fn ask_for_a_new_pack(cx: &mut Context) -> Task<OwnPack> {
    let id = cx.fresh_seed() as PackId;
    NameEntry::new("New pack", "My pack").ask(cx).map(move |title| OwnPack::new(id, &title))
}

impl Screen for Workshop {
    fn about(&self, _cx: &Context) -> About {
        About::new("Workshop", Scenery::WORKSHOP)
    }

    fn refresh(&mut self, cx: &mut Context) {
        let shelf = &cx.progress().shelf;
        let mut entries = vec![
            (Row::new(Icon::PLUS, "New puzzle", "Draw on an empty board"), Entry::NewPuzzle),
            (Row::new(Icon::PLUS, "New pack", "Sets of puzzles, to export"), Entry::NewPack),
        ];
        entries.extend(
            shelf.packs.iter().map(|pack| (pack_row(pack), Entry::Go(Route::OwnPack { id: pack.id, set: None }))),
        );
        for sitting in cx.progress().sittings() {
            if let Sitting::Draft(draft) = sitting {
                entries.push((draft_row(draft), Entry::Go(Route::resuming(sitting))));
            }
        }
        entries.push((Row::new(Icon::COPY, "Copy a pack", "Work on Kept, or on a file"), Entry::CopyPack));
        let removals = format!("Undo one of {}", counted(shelf.removed.len(), "removal"));
        entries
            .extend((!shelf.removed.is_empty()).then(|| (Row::new(Icon::UNDO, "Put back", removals), Entry::Removed)));
        self.list.entries = entries;
    }

    fn input(&mut self, input: &Input, cx: &mut Context) {
        match self.list.input(input, cx) {
            Some(Entry::Go(route)) => cx.open(route),
            Some(Entry::NewPuzzle) => cx.open_new_draft(None, None),
            Some(Entry::NewPack) => self.new_pack = ask_for_a_new_pack(cx).map(|pack| (pack, Vec::new())),
            Some(Entry::CopyPack) => self.new_pack = copying::ask(cx),
            Some(Entry::Removed) => {
                let removed = cx.progress().shelf.removed.clone();
                self.putting_back =
                    Choice::ask("Put back", removed.into_iter().map(|removed| (removed_row(&removed), removed)), cx);
            }
            None => {}
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        if let Some((pack, notes)) = self.new_pack.answer(cx) {
            cx.open(Route::OwnPack { id: pack.id, set: None });
            cx.record(move |progress| progress.shelf.packs.push(pack.clone()));
            Notes::tell(&notes, "reading", cx);
        }
        if let Some(removed) = self.putting_back.answer(cx) {
            put_back(removed, cx);
        }
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        self.list.draw(scene, cx);
    }
}
