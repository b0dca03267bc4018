//! What the player has achieved: on each chain puzzle, and at best in the other two games.

use std::collections::{BTreeMap, BTreeSet};

use chainfall::chain::{Move, Stack};
use chainfall::explain::Technique;
use chainfall::live::Setup;
use chainfall::slide::Size;
use chainfall::{AnyPuzzle, Puzzle};
use serde::{Deserialize, Serialize};

use super::{Documents, GemRules};

/// What makes a puzzle the one that it is, whatever it is called and wherever it turns up. The goal is always to
/// clear every block.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PuzzleId(pub Stack, pub Option<usize>);

impl PuzzleId {
    pub fn of(puzzle: &Puzzle) -> Self {
        Self(puzzle.stack(), puzzle.moves())
    }

    /// The number of the document that holds its record. The lowest rows are enough to spread stacks evenly.
    fn page(self) -> u32 {
        let cells = (0..3 * Stack::WIDTH).map(|at| self.0.cell(at % Stack::WIDTH, at / Stack::WIDTH).to_char());
        cells.fold(0, |hash: u32, cell| (hash ^ u32::from(cell)).wrapping_mul(0x9e37_79b1)) >> 24
    }
}

/// The same for a puzzle of either kind.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum AnyId {
    Ordinary(PuzzleId),
    Live(Box<Setup>),
}

impl AnyId {
    pub fn of(puzzle: &AnyPuzzle) -> Self {
        match puzzle {
            AnyPuzzle::Ordinary(puzzle) => Self::Ordinary(PuzzleId::of(puzzle)),
            AnyPuzzle::Live(puzzle) => Self::Live(Box::new(puzzle.setup().clone())),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PuzzleRecords {
    pub(super) pages: Documents<BTreeMap<PuzzleId, PuzzleRecord>>,
}

impl PuzzleRecords {
    pub fn iter(&self) -> impl Iterator<Item = (&PuzzleId, &PuzzleRecord)> {
        self.pages.values().flat_map(|page| page.iter())
    }

    /// The record that speaks for a puzzle. One with no limit, as those of earlier releases are, speaks for each limit
    /// that its win fits. Any win fits a puzzle that has no limit.
    pub(super) fn find(&self, id: PuzzleId) -> Option<(&PuzzleId, &PuzzleRecord)> {
        let PuzzleId(stack, limit) = id;
        let of_the_stack = self.pages.get(&id.page())?.range(PuzzleId(stack, None)..=PuzzleId(stack, Some(usize::MAX)));
        let fits = |(other, record): &(&PuzzleId, &PuzzleRecord)| match (limit, other.1) {
            (Some(limit), None) => record.win.as_ref().is_none_or(|win| win.len() <= limit),
            (Some(limit), Some(other)) => limit == other,
            (None, _) => true,
        };
        of_the_stack.filter(fits).max_by_key(|(other, record)| (record.stars, **other == id))
    }

    /// The same to change, or a new one.
    pub(super) fn entry(&mut self, id: PuzzleId) -> &mut PuzzleRecord {
        let found = self.find(id).map(|(&found, record)| (found, record.win.is_some()));
        match found {
            Some((found, true)) => self.exactly(found),
            // Help that was taken on a puzzle of unknown limit goes with the first limit that is played.
            Some((found @ PuzzleId(_, None), false)) => {
                let record = self.pages.entry(id.page()).or_default().remove(&found).unwrap_or_default();
                self.pages.entry(id.page()).or_default().entry(id).or_insert(record)
            }
            _ => self.exactly(id),
        }
    }

    pub(super) fn exactly(&mut self, id: PuzzleId) -> &mut PuzzleRecord {
        self.pages.entry(id.page()).or_default().entry(id).or_default()
    }
}

/// What was achieved beside the wins of single puzzles.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Feats {
    /// The days whose set was solved on that day.
    pub daily_sets: BTreeSet<u32>,
    /// The furthest stage of the Journey whose test was passed. It is open, and so are all before it.
    #[serde(skip_serializing_if = "is_default")]
    pub stage_by_test: usize,
    /// Whether How to play was played to its end.
    #[serde(skip_serializing_if = "is_default")]
    pub knows_the_rules: bool,
    pub gem_bests: Bests<GemRules, u32>,
    pub slide_bests: Bests<Size, SlideResult>,
    /// The sliding boards, by size and seed, whose way home was shown. They set no best result.
    pub shown_boards: BTreeSet<(Size, u64)>,
    /// The seeds of the boards of Gem Swap on which a hint was shown. They set no best score.
    pub shown_gems: BTreeSet<u64>,
}

/// The work that went into one puzzle. It is counted up to the first win, since after that the answer is known.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PuzzleRecord {
    /// The shortest win.
    pub win: Option<Vec<Move>>,
    /// From 1 to 3, once it is won.
    pub stars: u8,
    /// A look at the solution counts as one.
    #[serde(skip_serializing_if = "is_default")]
    pub hints: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub saw_solution: bool,
    /// The times that moves were taken back, by a restart or by any number of undos in a row.
    #[serde(skip_serializing_if = "is_default")]
    pub undos: u32,
    pub seconds: u32,
    /// Those of the puzzle's stored solution.
    pub techniques: Vec<Technique>,
    /// Whether it was skipped where that is a miss.
    #[serde(skip_serializing_if = "is_default")]
    pub was_given_up: bool,
    /// Whether it is another puzzle in disguise, whose record gets its stars.
    #[serde(skip_serializing_if = "is_default")]
    pub is_retry: bool,
}

impl PuzzleRecord {
    pub const MOST_STARS: u8 = 3;

    /// The stars that it has, or that a win would now bring.
    pub fn stars_in_reach(&self) -> u8 {
        match self {
            Self { win: Some(_), stars, .. } => *stars,
            Self { hints: 1.., .. } => 1,
            Self { undos: 1.., .. } => 2,
            _ => Self::MOST_STARS,
        }
    }

    /// The stars that a hint, or a look at the solution, would now cost.
    pub fn cost_of_help(&self) -> u8 {
        if self.win.is_some() { 0 } else { self.stars_in_reach() - 1 }
    }

    /// A second look shows nothing new.
    pub fn see_solution(&mut self) {
        self.hints = self.hints.saturating_add(u32::from(!self.saw_solution));
        self.saw_solution = true;
    }

    pub fn add_win(&mut self, moves: &[Move]) {
        self.stars = self.stars_in_reach();
        if self.win.as_ref().is_none_or(|best| moves.len() <= best.len()) {
            self.win = Some(moves.to_vec());
        }
    }

    /// Takes in another record of the same puzzle. The one with more stars tells how it was won.
    pub(super) fn merge(&mut self, other: &Self) {
        if other.stars > self.stars {
            self.clone_from(other);
        } else if self.win.is_none() {
            self.hints = self.hints.max(other.hints);
            self.saw_solution |= other.saw_solution;
            self.was_given_up |= other.was_given_up;
            self.undos = self.undos.max(other.undos);
            self.seconds = self.seconds.max(other.seconds);
            if self.techniques.is_empty() {
                self.techniques.clone_from(&other.techniques);
            }
        }
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// How a game ended.
pub trait Achievement: Copy + PartialEq {
    /// The best of both.
    fn best_with(self, other: Self) -> Self;
}

/// A score.
impl Achievement for u32 {
    fn best_with(self, other: Self) -> Self {
        self.max(other)
    }
}

/// As a best, the fewest moves and the shortest time need not come from one game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SlideResult {
    pub moves: u32,
    pub seconds: u32,
}

impl Achievement for SlideResult {
    fn best_with(self, other: Self) -> Self {
        Self { moves: self.moves.min(other.moves), seconds: self.seconds.min(other.seconds) }
    }
}

/// The best result for each kind of game `K`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bests<K: Ord, R> {
    pub(super) ever: BTreeMap<K, R>,
    /// The latest day played, and the best result on its board.
    pub(super) daily: BTreeMap<K, (u32, R)>,
}

impl<K: Ord, R> Default for Bests<K, R> {
    fn default() -> Self {
        Self { ever: BTreeMap::new(), daily: BTreeMap::new() }
    }
}

impl<K: Ord + Copy, R: Achievement> Bests<K, R> {
    /// The best result on the board of `day`, or else on any board.
    pub fn get(&self, kind: K, day: Option<u32>) -> Option<R> {
        match day {
            Some(day) => self.daily.get(&kind).filter(|daily| daily.0 == day).map(|daily| daily.1),
            None => self.ever.get(&kind).copied(),
        }
    }

    pub fn add(&mut self, kind: K, day: Option<u32>, result: R) {
        let improved = |best: Option<R>| best.map_or(result, |best| best.best_with(result));
        self.ever.insert(kind, improved(self.get(kind, None)));
        // An old day's board that is finished late must not push out a later one.
        if let Some(day) = day.filter(|&day| self.daily.get(&kind).is_none_or(|latest| latest.0 <= day)) {
            self.daily.insert(kind, (day, improved(self.get(kind, Some(day)))));
        }
    }

    pub(super) fn merge(&mut self, other: &Self) {
        for (&kind, &result) in &other.ever {
            self.add(kind, None, result);
        }
        for (&kind, &(day, result)) in &other.daily {
            self.add(kind, Some(day), result);
        }
    }
}
