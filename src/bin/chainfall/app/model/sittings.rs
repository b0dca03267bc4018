//! The part of the progress that holds the unfinished games. Each change names what its window had seen, so that it
//! cannot overwrite what another window has done since.

use std::cmp::Reverse;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Bookmark, DraftKind, DraftSitting, Mode, Playlist, Progress, Sitting, SittingId, StoredMoves};

/// Past this many, the game played longest ago goes, and never a draft.
const MOST_GAMES: usize = 100;
/// A draft with no unsaved work may still be open in a window, so it stays for this many changes of sitting.
const TURNS_OF_A_SAVED_DRAFT: u64 = 30;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Seat {
    /// The latest sitting has the highest.
    pub turn: u64,
    pub sitting: Sitting,
}

impl Progress {
    /// The latest first.
    pub(super) fn all_sittings(&self) -> Vec<(SittingId, &Sitting)> {
        let mut seats: Vec<_> = self.seats.iter().collect();
        seats.sort_by_key(|(_, seat)| Reverse(seat.turn));
        seats.into_iter().map(|(&id, seat)| (SittingId(id), &seat.sitting)).collect()
    }

    /// The games that can be taken up again, the latest first. A set may have been finished by wins in another.
    pub fn sittings(&self) -> impl Iterator<Item = &Sitting> {
        let is_open = |(id, sitting): &(SittingId, &Sitting)| match sitting {
            Sitting::Chain(set) => {
                self.place_to_resume(set, self.bookmarks.get(&id.0).map(|bookmark| &**bookmark)).is_some()
            }
            Sitting::Live(sitting) => self.place_in_live(&sitting.set).is_some(),
            _ => !(sitting.is_draft() && sitting.is_untouched()),
        };
        self.all_sittings().into_iter().filter(is_open).map(|(_, sitting)| sitting)
    }

    pub fn sitting(&self, id: SittingId) -> Option<&Sitting> {
        self.seats.get(&id.0).map(|seat| &seat.sitting)
    }

    pub fn draft<D: DraftKind>(&self, number: u32) -> Option<&DraftSitting<D>> {
        self.sitting(SittingId::of_draft(number)).and_then(D::within)
    }

    /// The puzzle of Training that was left last.
    pub fn training_sitting(&self) -> Option<&Arc<Playlist>> {
        self.sittings().find_map(|sitting| match sitting {
            Sitting::Chain(set) if matches!(set.mode, Mode::Training(_) | Mode::SecondLook) => Some(set),
            _ => None,
        })
    }

    pub fn bookmark(&self, set: &Playlist) -> Option<&Bookmark> {
        self.bookmarks.get(&SittingId::of_set(set).0).map(|bookmark| &**bookmark)
    }

    pub fn moves_on(&self, set: &Playlist, at: usize) -> StoredMoves {
        self.bookmark(set).and_then(|bookmark| bookmark.tries.get(&at)).cloned().unwrap_or_default()
    }

    /// Where a set goes on: at the puzzle that was left, or the next with something still to do.
    pub fn place_in(&self, set: &Playlist) -> usize {
        self.place_to_resume(set, self.bookmark(set)).unwrap_or(0)
    }

    /// `None` if the set is done with.
    fn place_to_resume(&self, set: &Playlist, bookmark: Option<&Bookmark>) -> Option<usize> {
        let count = set.puzzles.len();
        let is_begun =
            |at: &usize| bookmark.and_then(|bookmark| bookmark.tries.get(at)).is_some_and(|kept| kept.played > 0);
        let from = bookmark.map_or(0, |bookmark| bookmark.at.min(count));
        (from..count).chain(0..from).find(|at| is_begun(at) || !self.has_solved(&set.puzzles[*at]))
    }

    /// Notes where the player is in a set, and the moves there, unless those are no longer the ones that were `seen`.
    pub fn keep_moves(&mut self, set: &Arc<Playlist>, at: usize, seen: &StoredMoves, latest: StoredMoves) {
        let id = SittingId::of_set(set);
        let mut bookmark = Bookmark { at, ..self.bookmark(set).cloned().unwrap_or_default() };
        if bookmark.tries.get(&at).is_none_or(|stored| stored == seen) {
            bookmark.tries.insert(at, latest);
            bookmark.tries.retain(|_, kept| !kept.moves.is_empty());
        }
        if self.place_to_resume(set, Some(&bookmark)).is_none() {
            return self.end_sitting(id);
        }
        self.keep_sitting(Sitting::Chain(Arc::clone(set)));
        self.bookmarks.insert(id.0, bookmark.into());
    }

    /// Puts the `latest` state of a sitting in the place of the one that was `seen`. If another window has played on
    /// differently since, this one is kept beside it, as the copy with the number `copy`.
    pub fn update_sitting(&mut self, seen: Option<&Sitting>, latest: Sitting, copy: u32) {
        let has_new_work = !latest.is_untouched() && !seen.is_some_and(|seen| seen.has_the_work_of(&latest));
        match self.sitting(latest.id()) {
            // It was finished or given up elsewhere, and only its clock has run here.
            None if seen.is_some_and(|seen| !seen.is_untouched() && seen.has_the_work_of(&latest)) => {}
            None => self.keep_sitting(latest),
            Some(stored) if seen.is_some_and(|seen| seen.has_the_work_of(stored)) => self.keep_sitting(latest),
            Some(stored) if !has_new_work || stored.includes(&latest) => {}
            Some(stored) if latest.includes(stored) => self.keep_sitting(latest),
            Some(_) => {
                self.notice = Some(format!("There were two versions of {}. Both wait under Unfinished", latest.name()));
                self.keep_sitting(latest.copied(copy));
            }
        }
    }

    pub fn keep_sitting(&mut self, sitting: Sitting) {
        let id = sitting.id();
        let latest_other = self.seats.iter().filter(|(other, _)| **other != id.0).map(|(_, seat)| seat.turn).max();
        let own = self.seats.get(&id.0).map_or(0, |seat| seat.turn);
        let seat = Seat { turn: own.max(latest_other.map_or(0, |turn| turn.saturating_add(1))), sitting };
        let may_be_open = |other: &Seat| other.sitting.is_draft() && seat.turn - other.turn < TURNS_OF_A_SAVED_DRAFT;
        self.seats.retain(|_, other| !other.sitting.is_untouched() || may_be_open(other));
        self.seats.insert(id.0, seat.into());
        let games = self.all_sittings().into_iter().filter(|(_, sitting)| !sitting.is_draft());
        for id in games.skip(MOST_GAMES).map(|(id, _)| id).collect::<Vec<_>>() {
            self.end_sitting(id);
        }
    }

    /// Ends a sitting, with all that was played in it and not won.
    pub fn give_up(&mut self, id: SittingId) {
        if let Some(Sitting::Live(sitting)) = self.sitting(id).cloned() {
            self.drop_live_goes(&sitting.set);
        }
        self.end_sitting(id);
    }

    pub fn end_sitting(&mut self, id: SittingId) {
        self.seats.remove(&id.0);
        self.bookmarks.remove(&id.0);
    }
}
