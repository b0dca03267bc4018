//! The changes that can be made to one of the player's packs. Each is stored at once.

use crate::app::Context;
use crate::app::model::shelf::{OwnPack, OwnSet, Part, Removed};
use crate::app::prompts::{Choice, NameEntry};
use crate::app::widgets::Row;
use crate::art::Icon;
use crate::words::counted;

pub fn revise(seen: &OwnPack, cx: &mut Context, edit: impl FnOnce(&mut OwnPack)) {
    let seen = seen.clone();
    let mut revised = seen.clone();
    edit(&mut revised);
    cx.record(move |progress| progress.shelf.revise(&seen, Some(revised.clone())));
}

pub fn remove(pack: &OwnPack, part: Part, cx: &mut Context) {
    let way_back = if part == Part::Pack { "Put back" } else { "Undo" };
    cx.say(format!("Removed {}. {way_back} restores it", pack.cutting(part).name()));
    let seen = pack.clone();
    cx.record(move |progress| progress.shelf.remove(&seen, part));
}

pub fn put_back(removed: Removed, cx: &mut Context) {
    cx.say(format!("{} is back", removed.name()));
    cx.record(move |progress| progress.shelf.put_back(&removed));
}

/// Lets a set or a puzzle change places with the one at `to`.
pub fn swap(pack: &OwnPack, part: Part, to: usize, cx: &mut Context) {
    revise(pack, cx, |pack| match part {
        Part::Pack => {}
        Part::Set(set) => pack.sets.swap(set, to),
        Part::Puzzle(set, at) => pack.sets[set].puzzles.swap(at, to),
    });
}

/// Gives what takes the text of a `NameEntry`.
fn setter<S>(pack: &OwnPack, set: S) -> impl FnOnce(String, &mut Context) + use<S>
where
    S: FnOnce(&mut OwnPack, String),
{
    let pack = pack.clone();
    move |text, cx| revise(&pack, cx, |pack| set(pack, text))
}

pub fn rename(pack: &OwnPack, part: Part, cx: &mut Context) {
    cx.open(match part {
        Part::Pack => {
            NameEntry::new("Rename the pack", pack.title.clone(), setter(pack, |pack, text| pack.title = text))
        }
        Part::Set(set) => {
            let done = setter(pack, move |pack, text| pack.sets[set].name = text);
            NameEntry::new("Rename the set", pack.sets[set].name.clone(), done)
        }
        Part::Puzzle(set, at) => {
            let done = setter(pack, move |pack, text| {
                let puzzle = &mut pack.sets[set].puzzles[at];
                *puzzle = puzzle.clone().with_name(text);
            });
            NameEntry::editing("Name the puzzle", pack.sets[set].puzzles[at].name(), done)
        }
    });
}

pub fn sign(pack: &OwnPack, cx: &mut Context) {
    cx.open(NameEntry::editing("Author", &pack.author, setter(pack, |pack, text| pack.author = text)));
}

/// Of the set with this index, or else of the pack.
pub fn describe(pack: &OwnPack, set: Option<usize>, cx: &mut Context) {
    let now = set.map_or(&pack.description, |set| &pack.sets[set].description);
    let done = setter(pack, move |pack, text| match set {
        Some(set) => pack.sets[set].description = text,
        None => pack.description = text,
    });
    cx.open(NameEntry::editing("Description", now, done).long("Type a description"));
}

pub fn add_set(pack: &OwnPack, cx: &mut Context) {
    let done = setter(pack, |pack, name| pack.sets.push(OwnSet::named(name)));
    cx.open(NameEntry::new("New set", format!("Set {}", pack.sets.len() + 1), done));
}

pub fn move_to_another_set(pack: &OwnPack, from: usize, at: usize, cx: &mut Context) {
    let mut choice = Choice::new("Move it to");
    for (to, set) in pack.sets.iter().enumerate().filter(|&(to, _)| to != from) {
        let seen = pack.clone();
        choice.add(Row::new(Icon::GRID, &set.name, counted(set.puzzles.len(), "puzzle")), move |cx| {
            cx.say(format!("Moved to {}", seen.sets[to].name));
            revise(&seen, cx, |pack| {
                let puzzle = pack.sets[from].puzzles.remove(at);
                pack.sets[to].puzzles.push(puzzle);
            });
        });
    }
    cx.open(choice);
}
