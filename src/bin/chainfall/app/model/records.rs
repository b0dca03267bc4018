//! What the player has achieved: on each chain puzzle, and at best in the other two games.

use std::collections::BTreeMap;

use chainfall::chain::Move;
use chainfall::explain::Technique;

/// The work that went into one puzzle. It is counted up to the first win, since after that the answer is known.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PuzzleRecord {
    /// The shortest win.
    pub win: Option<Vec<Move>>,
    /// From 1 to 3, once it is won.
    pub stars: u8,
    /// A look at the solution counts as one.
    pub hints: u32,
    pub saw_solution: bool,
    /// The times that moves were taken back, by a restart or by any number of undos in a row.
    pub undos: u32,
    pub seconds: u32,
    /// Those of the puzzle's stored solution.
    pub techniques: Vec<Technique>,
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
#[derive(Clone, Copy, Debug, PartialEq)]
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
#[derive(Clone, Debug, PartialEq)]
pub struct Bests<K, R> {
    pub(super) ever: BTreeMap<K, R>,
    /// The latest day played, and the best result on its board.
    pub(super) daily: BTreeMap<K, (u32, R)>,
}

impl<K, R> Default for Bests<K, R> {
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
}
