//! All that survives a restart. `stored` gives it a form on disk.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use chainfall::Puzzle;
use chainfall::chain::{Move, Stack};
use chainfall::generate::{Difficulty, Style};
use chainfall::slide::Size;

use super::records::Bests;
use super::{
    ChainSitting, GemRules, Options, Playlist, PuzzleRecord, Shelf, Sitting, SittingId, SlideResult, StoredMoves,
    Training, Tuning,
};

/// How many of the latest chains a fresh set avoids.
const RECENT_CLEARS: usize = 30;
/// Every change rewrites them all, so there is a limit. The game played longest ago goes first, and never a draft.
const MAX_SITTINGS: usize = 100;

pub type Change = Box<dyn Fn(&mut Progress) + Send>;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    pub options: Options,
    /// The stack is the key, so a win counts in whatever pack it turns up.
    pub puzzles: BTreeMap<Stack, PuzzleRecord>,
    /// The days whose set was solved on that day.
    pub daily_sets: BTreeSet<u32>,
    /// The difficulty that was chosen last.
    pub difficulty: Option<Difficulty>,
    pub style: Style,
    pub training: Training,
    /// The player's own pack, in the order of keeping.
    pub kept: Vec<Puzzle>,
    pub shelf: Shelf,
    /// What Customize was left on.
    pub tuning: Option<Tuning>,
    pub recent_clears: Vec<Vec<usize>>,
    /// The latest first.
    pub(super) sittings: Vec<(SittingId, Sitting)>,
    pub gem_bests: Bests<GemRules, u32>,
    pub slide_bests: Bests<Size, SlideResult>,
    /// The sliding boards, by size and seed, whose way home was shown. They set no best result.
    pub shown_boards: BTreeSet<(Size, u64)>,
}

impl Progress {
    pub fn record(&self, puzzle: &Puzzle) -> &PuzzleRecord {
        static UNTRIED: PuzzleRecord = PuzzleRecord {
            win: None,
            stars: 0,
            hints: 0,
            saw_solution: false,
            undos: 0,
            seconds: 0,
            techniques: Vec::new(),
        };
        self.puzzles.get(&puzzle.stack()).unwrap_or(&UNTRIED)
    }

    pub fn has_solved(&self, puzzle: &Puzzle) -> bool {
        self.record(puzzle).win.is_some()
    }

    pub fn wins(&self) -> usize {
        self.puzzles.values().filter(|record| record.win.is_some()).count()
    }

    pub fn solved_in(&self, set: &Playlist) -> usize {
        set.puzzles.iter().filter(|puzzle| self.has_solved(puzzle)).count()
    }

    pub fn stars_in(&self, set: &Playlist) -> usize {
        set.puzzles.iter().map(|puzzle| usize::from(self.record(puzzle).stars)).sum()
    }

    pub fn has_kept(&self, puzzle: &Puzzle) -> bool {
        self.kept.iter().any(|kept| kept.stack() == puzzle.stack())
    }

    pub fn first_unsolved(&self, set: &Playlist) -> Option<usize> {
        set.puzzles.iter().position(|puzzle| !self.has_solved(puzzle))
    }

    /// Counts help or effort on a puzzle, unless it is won already.
    pub fn count(&mut self, puzzle: &Puzzle, add: impl FnOnce(&mut PuzzleRecord)) {
        if !self.has_solved(puzzle) {
            add(self.puzzles.entry(puzzle.stack()).or_default());
        }
    }

    /// Takes a win of the puzzle at `at`, and moves its sitting on.
    pub fn add_win(&mut self, set: &Arc<Playlist>, at: usize, moves: &[Move], today: u32) {
        self.puzzles.entry(set.puzzles[at].stack()).or_default().add_win(moves);
        set.policy().record_result(&set.puzzles[at], true, today, self);
        self.keep_try(set, at, StoredMoves::default());
    }

    /// Notes where the player is in a set. The other tries stay as they are stored, which may be by another window.
    pub fn keep_try(&mut self, set: &Arc<Playlist>, at: usize, latest: StoredMoves) {
        let mut tries = self.chain_sitting(set).map(|sitting| sitting.tries.clone()).unwrap_or_default();
        tries.insert(at, latest);
        tries.retain(|_, kept| !kept.moves.is_empty());
        let sitting = ChainSitting { set: Arc::clone(set), at, tries };
        match self.place_to_resume(&sitting) {
            Some(_) => self.keep_sitting(Sitting::Chain(sitting)),
            None => self.end_sitting(ChainSitting::id_of(set)),
        }
    }

    /// The puzzle that was left, or the next with something still to do. `None` if the set is done with.
    pub fn place_to_resume(&self, sitting: &ChainSitting) -> Option<usize> {
        let count = sitting.set.puzzles.len();
        let is_begun = |at: &usize| sitting.tries.get(at).is_some_and(|kept| kept.played > 0);
        let is_open = |at: &usize| is_begun(at) || !self.has_solved(&sitting.set.puzzles[*at]);
        let from = sitting.at.min(count);
        (from..count).chain(0..from).find(is_open)
    }

    /// Where a set goes on: where it was left, or else at its first unsolved puzzle.
    pub fn place_in(&self, set: &Playlist) -> usize {
        let left_at = self.chain_sitting(set).and_then(|sitting| self.place_to_resume(sitting));
        left_at.or(self.first_unsolved(set)).unwrap_or(0)
    }

    /// The games that can be taken up again, the latest first. A set may have been finished by wins in another.
    pub fn sittings(&self) -> impl Iterator<Item = &Sitting> {
        let is_open = |sitting: &&Sitting| match sitting {
            Sitting::Chain(chain) => self.place_to_resume(chain).is_some(),
            Sitting::Draft(draft) => draft.is_changed,
            _ => true,
        };
        self.sittings.iter().map(|(_, sitting)| sitting).filter(is_open)
    }

    pub fn sitting(&self, id: SittingId) -> Option<&Sitting> {
        self.sittings.iter().find(|kept| kept.0 == id).map(|(_, sitting)| sitting)
    }

    pub fn chain_sitting(&self, set: &Playlist) -> Option<&ChainSitting> {
        if let Some(Sitting::Chain(sitting)) = self.sitting(ChainSitting::id_of(set)) { Some(sitting) } else { None }
    }

    /// The puzzle of an endless mode that was left last.
    pub fn endless_sitting(&self) -> Option<&Arc<Playlist>> {
        self.sittings().find_map(|sitting| match sitting {
            Sitting::Chain(chain) if chain.set.policy().is_endless() => Some(&chain.set),
            _ => None,
        })
    }

    pub fn keep_sitting(&mut self, sitting: Sitting) {
        let id = sitting.id();
        self.sittings.retain(|(other, kept)| *other != id && !kept.is_untouched());
        self.sittings.insert(0, (id, sitting));
        let mut games = 0;
        self.sittings.retain(|(_, kept)| {
            games += usize::from(!matches!(kept, Sitting::Draft(_)));
            games <= MAX_SITTINGS || matches!(kept, Sitting::Draft(_))
        });
    }

    pub fn end_sitting(&mut self, id: SittingId) {
        self.sittings.retain(|kept| kept.0 != id);
    }

    pub fn note_clears(&mut self, clears: impl Iterator<Item = Vec<usize>>) {
        self.recent_clears.extend(clears);
        self.recent_clears.drain(..self.recent_clears.len().saturating_sub(RECENT_CLEARS));
    }

    /// The daily sets solved in a row. Today's can still be played, so it does not break the streak.
    pub fn streak(&self, today: u32) -> usize {
        let days_before = (0..today).rev().take_while(|day| self.daily_sets.contains(day)).count();
        days_before + usize::from(self.daily_sets.contains(&today))
    }
}
