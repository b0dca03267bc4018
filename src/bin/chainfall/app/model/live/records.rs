//! What is stored of live puzzles.

use std::sync::Arc;

use chainfall::live::{Kind, LivePuzzle, Recording, Setup};
use chainfall::{AnyPuzzle, formats};
use serde::{Deserialize, Serialize};

use super::{Aids, LiveDraft, LiveSet, Source};
use crate::app::model::document::checksum;
use crate::app::model::{History, Progress, Sitting, SittingId};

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

/// The player's choices, and the editor's draft.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct LiveDesk {
    pub speed_percent: u8,
    /// The kind that Play offers, if it offers live puzzles.
    pub kind: Option<Kind>,
    pub drafts: History<LiveDraft>,
}

impl Default for LiveDesk {
    fn default() -> Self {
        Self { speed_percent: 100, kind: None, drafts: History::new(LiveDraft::default()) }
    }
}

impl LiveDesk {
    /// Makes this the draft, as a step that can be undone.
    pub fn push_draft(&mut self, draft: LiveDraft) {
        /// All of them are stored at each change.
        const MOST_UNDOS: usize = 40;
        if *self.drafts.current() != draft {
            self.drafts.push(draft);
            self.drafts.keep_undos(MOST_UNDOS);
        }
    }
}

/// What makes a live puzzle the one that it is.
pub(super) fn code(puzzle: &LivePuzzle) -> String {
    formats::code_of(&AnyPuzzle::Live(puzzle.clone()))
}

impl Progress {
    pub fn live_record(&self, puzzle: &LivePuzzle) -> LiveRecord {
        let code = code(puzzle);
        self.live_records.get(&(checksum(&code) % PAGES)).and_then(|page| page.get(&code)).cloned().unwrap_or_default()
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
        (from..set.puzzles.len()).chain(0..from).find(|&at| self.live_record(&set.puzzles[at]).win.is_none())
    }

    /// Notes where the player is in a set, or ends its sitting if all of it is won.
    pub fn keep_live_place(&mut self, sitting: LiveSitting) {
        match self.place_in_live(&sitting.set) {
            Some(_) => self.keep_sitting(Sitting::Live(sitting)),
            None => self.end_sitting(sitting.id()),
        }
    }

    /// The puzzles that the player has saved from the editor.
    pub fn own_live_set(&self) -> Arc<LiveSet> {
        Arc::new(LiveSet { name: "My live puzzles".into(), source: Source::Pack, puzzles: self.own_live.to_vec() })
    }

    /// Saves a puzzle in the place of one that plays the same, or of the one with the code `replacing`, or else last.
    pub fn save_own_live(&mut self, puzzle: LivePuzzle, replacing: Option<&str>) {
        self.end_own_live_sitting();
        let is_same = |own: &LivePuzzle| own.setup() == puzzle.setup();

        match self.own_live.iter().position(is_same).or_else(|| self.own_live_of(replacing)) {
            Some(at) => self.own_live[at] = puzzle,
            None => self.own_live.push(puzzle),
        }
    }

    /// The index of the saved puzzle with this code.
    pub fn own_live_of(&self, source: Option<&str>) -> Option<usize> {
        self.own_live.iter().position(|own| Some(code(own).as_str()) == source)
    }

    pub fn remove_own_live(&mut self, setup: &Setup) {
        self.end_own_live_sitting();
        self.own_live.retain(|own| own.setup() != setup);
    }

    /// It holds the set as it was. The goes at its puzzles are in their records, and stay.
    fn end_own_live_sitting(&mut self) {
        self.end_sitting(LiveSitting { set: self.own_live_set(), at: 0 }.id());
    }

    pub(in crate::app::model) fn merge_live(&mut self, theirs: &Self, base: &Self) {
        for (code, record) in theirs.live_records.values().flat_map(|page| page.iter()) {
            self.change_live_record_of(code.clone(), |ours| ours.merge(record));
        }
        for puzzle in theirs.own_live.iter() {
            if base.own_live.iter().chain(self.own_live.iter()).all(|own| own.setup() != puzzle.setup()) {
                self.own_live.push(puzzle.clone());
            }
        }
        if *self.live_desk == LiveDesk::default() {
            self.live_desk.clone_from(&theirs.live_desk);
        } else if theirs.live_desk.drafts.current() != base.live_desk.drafts.current()
            && !self.live_desk.drafts.all().contains(theirs.live_desk.drafts.current())
        {
            self.live_desk.push_draft(theirs.live_desk.drafts.current().clone());
        }
    }
}
