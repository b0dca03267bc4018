//! Putting a draft into one of the player's packs.

use chainfall::Puzzle;

use crate::app::Context;
use crate::app::model::shelf::{OwnPack, Part};
use crate::app::model::{DraftSitting, Sitting};
use crate::app::prompts::{Choice, NameEntry};
use crate::app::widgets::Row;
use crate::art::Icon;
use crate::words::counted;

/// A puzzle on its way into a pack.
#[derive(Clone)]
pub struct Filing {
    pub sitting: DraftSitting,
    pub puzzle: Puzzle,
    pub warning: Option<String>,
}

impl Filing {
    /// Offers each set of each pack, with those that the draft came from or was meant for first.
    pub fn open(self, meant_for: Option<(u32, usize)>, cx: &mut Context) {
        let shelf = &cx.progress().shelf;
        let mut choice = Choice::new("Put it in a pack");
        let source = self.sitting.source.as_ref().and_then(|(id, old)| Some((shelf.pack(*id)?, old)));
        let place = source.and_then(|(pack, old)| Some((pack.clone(), pack.find(old)?)));
        let home = place.as_ref().map(|(pack, (set, _))| (pack.id, *set)).or(meant_for);
        if let Some((pack, (set, at))) = place {
            let filing = self.clone();
            let detail = format!("{} · {}", pack.title, pack.sets[set].name);
            let row = Row::new(Icon::RESTART, format!("Replace puzzle {}", at + 1), detail);
            choice.add(row, move |cx| filing.replace(pack, set, at, cx));
        }
        let mut sets: Vec<_> =
            shelf.packs.iter().flat_map(|pack| (0..pack.sets.len()).map(move |set| (pack, set))).collect();
        sets.sort_by_key(|(pack, set)| home != Some((pack.id, *set)));
        for (pack, set) in sets {
            let filing = self.clone();
            let id = pack.id;
            let detail = format!("{} · {}", pack.sets[set].name, counted(pack.sets[set].puzzles.len(), "puzzle"));
            choice.add(Row::new(Icon::PLUS, &pack.title, detail), move |cx| {
                cx.progress().shelf.pack(id).cloned().into_iter().for_each(|pack| filing.clone().add(pack, set, cx));
            });
        }
        choice.add(Row::new(Icon::FOLDER, "New pack", "With this as its first puzzle"), |cx| {
            cx.open(NameEntry::new("New pack", "My pack".into(), |title, cx| {
                self.add(OwnPack::new(cx.fresh_seed() as u32, title), 0, cx);
            }));
        });
        cx.open(choice);
    }

    fn add(self, seen: OwnPack, set: usize, cx: &mut Context) {
        if seen.puzzles().count() >= OwnPack::MAX_PUZZLES {
            return cx.say(format!("{} is full, with {} puzzles", seen.title, OwnPack::MAX_PUZZLES));
        }
        let mut revised = seen.clone();
        revised.sets[set].puzzles.push(self.puzzle.clone());
        let number = revised.sets[set].puzzles.len();
        self.finish(seen, revised, number, cx);
    }

    fn replace(self, seen: OwnPack, set: usize, at: usize, cx: &mut Context) {
        let mut revised = seen.clone();
        let old = std::mem::replace(&mut revised.sets[set].puzzles[at], self.puzzle.clone());
        if old.stack() != self.puzzle.stack() {
            let removed = seen.cutting(Part::Puzzle(set, at));
            cx.record(move |progress| progress.shelf.keep_removed(removed.clone()));
        }
        self.finish(seen, revised, at + 1, cx);
    }

    fn finish(self, seen: OwnPack, revised: OwnPack, number: usize, cx: &mut Context) {
        let warning = self.warning.map(|warning| format!(". Beware: it {warning}")).unwrap_or_default();
        cx.say(format!("Saved as puzzle {number} in {}{warning}", revised.title));
        let sitting = DraftSitting { source: Some((revised.id, self.puzzle)), is_changed: false, ..self.sitting };
        cx.record(move |progress| {
            progress.shelf.revise(&seen, Some(revised.clone()));
            progress.keep_sitting(Sitting::Draft(Box::new(sitting.clone())));
        });
    }
}
