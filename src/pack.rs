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

    /// A pack of only the puzzles with these numbers, counted from 1. A number that no puzzle has picks nothing.
    ///
    /// Each puzzle stays in its set. The sets, and the puzzles in each, come in the order in which they are named.
    #[must_use]
    pub fn pick(&self, numbers: &[usize]) -> Self {
        let sets = self.sets.iter().enumerate();
        let all: Vec<_> = sets.flat_map(|(index, set)| set.puzzles.iter().map(move |puzzle| (index, puzzle))).collect();
        let mut sets: Vec<Set> = Vec::new();
        let mut new_places = vec![None; self.sets.len()];
        for &(index, puzzle) in numbers.iter().filter_map(|number| all.get(number.checked_sub(1)?)) {
            let place = *new_places[index].get_or_insert_with(|| {
                let Set { name, description, origin, .. } = &self.sets[index];
                sets.push(Set { description: description.clone(), ..Set::new(name, origin.clone(), Vec::new()) });
                sets.len() - 1
            });
            sets[place].puzzles.push(puzzle.clone());
        }
        Self { author: self.author.clone(), description: self.description.clone(), ..Self::new(&self.title, sets) }
    }
}

impl Set {
    /// A set of these puzzles.
    pub fn new(name: impl Into<String>, origin: Option<Origin>, puzzles: Vec<Puzzle>) -> Self {
        Self { name: name.into(), description: String::new(), origin, puzzles }
    }
}
