//! Stage 8: the cooler half, in order of play.

use std::cmp::Reverse;

use super::settings::Settings;
use crate::{Puzzle, Rating};

/// How many puzzles are generated for each that is kept.
pub const SURPLUS: usize = 2;

pub struct Rated {
    pub puzzle: Puzzle,
    pub rating: Rating,
}

/// Each move count that gets any of the set, and how many. The lowest take what does not divide.
pub fn shares(settings: &Settings) -> impl Iterator<Item = (usize, usize)> + use<> {
    let (count, moves) = (settings.count, settings.moves);
    let kinds = moves.max - moves.min + 1;
    let share = move |i: u32| ((moves.min + i) as usize, (count / kinds + u32::from(i < count % kinds)) as usize);
    (0..kinds.min(count)).map(share)
}

pub fn coolest(mut puzzles: Vec<Rated>, keep: usize) -> Vec<Rated> {
    puzzles.sort_by_key(|rated| Reverse(rated.rating.coolness));
    puzzles.truncate(keep);
    puzzles
}

/// By rising difficulty, but with the coolest last.
pub fn in_order_of_play(mut puzzles: Vec<Rated>) -> Vec<Puzzle> {
    puzzles.sort_by_key(|rated| rated.rating.difficulty);
    if let Some(finale) = (0..puzzles.len()).max_by_key(|&i| puzzles[i].rating.coolness) {
        puzzles[finale..].rotate_left(1);
    }
    puzzles.into_iter().map(|rated| rated.puzzle).collect()
}
