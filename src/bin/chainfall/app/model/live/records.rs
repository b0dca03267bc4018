//! What is stored of live puzzles.

use std::sync::Arc;

use chainfall::live::{LivePuzzle, Recording, Setup};
use chainfall::{AnyPuzzle, formats};
use serde::{Deserialize, Serialize};

use super::{Aids, LiveSet};
use crate::app::model::document::checksum;
use crate::app::model::{Progress, PuzzleId, Sitting, SittingId};

/// Records are spread over so many documents.
const PAGES: u32 = 64;

/// Unlike an ordinary puzzle's, its stars can be bettered, since knowing the answer is only half of a win.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct LiveRecord {
    /// The keys of the latest win with the most stars.
    pub win: Option<Recording>,
    pub stars: u8,
    /// Whether a hint or the solution was seen before the first win, which then has two stars at most.
    pub was_helped: bool,
    /// The go that was left unfinished.
    pub unfinished: Option<(Recording, Aids)>,
}

impl LiveRecord {
    /// The stars of a win with these aids.
    pub fn stars_for(&self, aids: Aids) -> u8 {
        match aids {
            Aids { hinted: true, .. } => 1,
            _ if self.was_helped && self.win.is_none() || aids != Aids::default() => 2,
            _ => 3,
        }
    }

    pub fn add_win(&mut self, keys: &Recording, stars: u8) {
        if stars >= self.stars {
            self.stars = stars;
            self.win = Some(keys.clone());
        }
    }

    pub fn merge(&mut self, other: &Self) {
        self.was_helped |= other.was_helped && self.win.is_none();
        if let Some(win) = other.win.as_ref().filter(|_| other.stars > self.stars) {
            self.add_win(win, other.stars);
        }
        if self.win.is_none() && self.unfinished.is_none() {
            self.unfinished.clone_from(&other.unfinished);
        }
    }
}

/// Where the player is in a set. The keys on each puzzle are in its record, so that a swap does not store the set again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LiveSitting {
    pub set: Arc<LiveSet>,
    pub at: usize,
}

impl LiveSitting {
    pub fn id(&self) -> SittingId {
        SittingId::of(("live", Vec::from_iter(self.set.puzzles.iter().map(code))))
    }
}

/// What makes a live puzzle the one that it is.
fn code(puzzle: &LivePuzzle) -> String {
    formats::code_of(&AnyPuzzle::Live(puzzle.clone()))
}

impl Progress {
    pub fn live_record(&self, puzzle: &LivePuzzle) -> LiveRecord {
        let code = code(puzzle);
        self.live_records.get(&(checksum(&code) % PAGES)).and_then(|page| page.get(&code)).cloned().unwrap_or_default()
    }

    /// Its stars. An ordinary win of the same stack counts too, since earlier releases played it no other way.
    pub fn live_stars(&self, puzzle: &LivePuzzle) -> u8 {
        let Setup { layout, moves, .. } = puzzle.setup();
        let ordinary = layout.to_stack().and_then(|stack| self.puzzles.find(PuzzleId(stack, *moves)));
        self.live_record(puzzle).stars.max(ordinary.map_or(0, |(_, record)| record.stars))
    }

    pub fn change_live_record(&mut self, puzzle: &LivePuzzle, change: impl FnOnce(&mut LiveRecord)) {
        self.change_live_record_of(code(puzzle), change);
    }

    fn change_live_record_of(&mut self, code: String, change: impl FnOnce(&mut LiveRecord)) {
        change(self.live_records.entry(checksum(&code) % PAGES).or_default().entry(code).or_default());
    }

    pub fn live_wins(&self) -> usize {
        self.stars_of_live_wins().count()
    }

    pub fn stars_of_live_wins(&self) -> impl Iterator<Item = u8> {
        let records = self.live_records.values().flat_map(|page| page.values());
        records.filter(|record| record.win.is_some()).map(|record| record.stars)
    }

    /// Where a set goes on: at the puzzle that was left if that is still to win, or else at the next that is.
    pub fn place_in_live(&self, set: &Arc<LiveSet>) -> Option<usize> {
        let from = match self.sitting(LiveSitting { set: Arc::clone(set), at: 0 }.id()) {
            Some(Sitting::Live(sitting)) => sitting.at.min(set.puzzles.len()),
            _ => 0,
        };
        (from..set.puzzles.len()).chain(0..from).find(|&at| self.live_stars(&set.puzzles[at]) == 0)
    }

    /// Notes where the player is in a set, or ends its sitting if all of it is won.
    pub fn keep_live_place(&mut self, sitting: LiveSitting) {
        match self.place_in_live(&sitting.set) {
            Some(_) => self.keep_sitting(Sitting::Live(sitting)),
            None => self.end_sitting(sitting.id()),
        }
    }

    /// Forgets the goes that were left unfinished in a set.
    pub(in crate::app::model) fn drop_live_goes(&mut self, set: &LiveSet) {
        for puzzle in &set.puzzles {
            if self.live_record(puzzle).unfinished.is_some() {
                self.change_live_record(puzzle, |record| record.unfinished = None);
            }
        }
    }

    pub(in crate::app::model) fn merge_live_records(&mut self, theirs: &Self) {
        for (code, record) in theirs.live_records.values().flat_map(|page| page.iter()) {
            self.change_live_record_of(code.clone(), |ours| ours.merge(record));
        }
    }
}
