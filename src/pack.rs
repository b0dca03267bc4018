//! Puzzles in named sets, and sets in a pack.

use crate::Puzzle;
use crate::generate::Origin;

/// What one file holds: a title and some sets.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pack {
    /// The title, which may be empty.
    pub title: String,
    /// Who made it, which may be empty.
    pub author: String,
    /// What the author says of it, which may be empty.
    pub description: String,
    /// The sets, in order of play.
    pub sets: Vec<Set>,
}

/// Puzzles that are played together.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Set {
    /// The name, which may be empty.
    pub name: String,
    /// What the author says of it, which may be empty.
    pub description: String,
    /// What made the puzzles, if the generator did.
    pub origin: Option<Origin>,
    /// The puzzles, in order of play.
    pub puzzles: Vec<Puzzle>,
}

impl Pack {
    /// A pack of these sets.
    pub fn new(title: impl Into<String>, sets: Vec<Set>) -> Self {
        Self { title: title.into(), sets, ..Self::default() }
    }

    /// The puzzles of all the sets, in order.
    pub fn puzzles(&self) -> impl Iterator<Item = &Puzzle> {
        self.sets.iter().flat_map(|set| &set.puzzles)
    }
}

impl Set {
    /// A set of these puzzles.
    pub fn new(name: impl Into<String>, origin: Option<Origin>, puzzles: Vec<Puzzle>) -> Self {
        Self { name: name.into(), description: String::new(), origin, puzzles }
    }
}
