//! Two ways to learn at no cost: endless puzzles of one technique, and a retry that wins a puzzle's stars back.

use chainfall::Puzzle;
use chainfall::explain::Technique;

use super::mode::Policy;
use super::{Order, Playlist, Progress, PuzzleId, PuzzleRecord, WayOn};
use crate::art::Scenery;
use crate::words::capitalized;

pub(super) struct PracticePolicy {
    pub technique: Technique,
    pub level: u32,
}

impl Policy for PracticePolicy {
    fn scenery(&self) -> Scenery {
        Scenery::FOREST
    }

    fn is_endless(&self) -> bool {
        true
    }

    fn standing(&self, _progress: &Progress) -> Option<(&'static str, String)> {
        Some(("Practice", capitalized(self.technique.name())))
    }

    fn opening_words(&self, _puzzle: &Puzzle, _progress: &Progress) -> Option<String> {
        Some(self.technique.lesson().into())
    }

    fn way_on(&self, _progress: &Progress) -> WayOn {
        WayOn::NextSet(Order::Practice(self.technique, self.level))
    }
}

pub(super) struct RetryPolicy<'a> {
    pub set: &'a Playlist,
}

impl Policy for RetryPolicy<'_> {
    fn scenery(&self) -> Scenery {
        Scenery::DUSK
    }

    fn is_endless(&self) -> bool {
        true
    }

    fn standing(&self, _progress: &Progress) -> Option<(&'static str, String)> {
        Some(("Mirrored", "Retry".into()))
    }

    fn opening_words(&self, _puzzle: &Puzzle, _progress: &Progress) -> Option<String> {
        Some("The same puzzle, mirrored and recoloured. Win with no hint and no undo for three stars.".into())
    }

    /// Each retry starts clean, unless that very stack has been won as a puzzle of its own.
    fn record_deal(&self, progress: &mut Progress) {
        let record = progress.puzzles.entry(PuzzleId::of(&self.set.puzzles[0]));
        if record.is_retry || record.win.is_none() {
            *record = PuzzleRecord { is_retry: true, ..PuzzleRecord::default() };
        }
        progress.end_sitting(super::SittingId::of_set(self.set));
    }

    fn record_result(&self, puzzle: &Puzzle, won: bool, _today: u32, progress: &mut Progress) {
        let (stars, original) = (progress.record(puzzle).stars, puzzle.disguised());
        if won && progress.has_solved(&original) {
            let record = progress.puzzles.entry(PuzzleId::of(&original));
            record.stars = record.stars.max(stars);
        }
    }

    fn remark(&self, puzzle: &Puzzle, progress: &Progress) -> Option<(String, bool)> {
        let has_all = progress.record(&puzzle.disguised()).stars == PuzzleRecord::MOST_STARS;
        has_all.then(|| ("The stars are won back!".into(), true))
    }
}
