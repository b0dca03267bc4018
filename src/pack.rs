//! Puzzles in named sets, and sets in a pack.

use std::collections::BTreeMap;

use crate::Puzzle;
use crate::explain::Technique;
use crate::generate::Origin;

/// What one file holds: a title and some sets.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(default, deny_unknown_fields)]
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
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Set {
    /// The name, which may be empty.
    pub name: String,
    /// What the author says of it, which may be empty.
    pub description: String,
    /// The technique that it teaches, if it is a stage of a campaign.
    pub technique: Option<Technique>,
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

    /// One pack of the sets of many, with the first title, the first description and all the authors.
    ///
    /// If there are several, a set with no name takes the title of its pack, and its description.
    pub fn merged(mut packs: Vec<Self>) -> Self {
        if packs.len() == 1 {
            return packs.remove(0);
        }
        let mut merged = Self::default();
        let mut authors = Vec::new();
        for Self { title, author, description, mut sets } in packs {
            for set in sets.iter_mut().filter(|set| set.name.is_empty()) {
                set.name.clone_from(&title);
                fill(&mut set.description, &description);
            }
            fill(&mut merged.title, &title);
            fill(&mut merged.description, &description);
            if !author.is_empty() && !authors.contains(&author) {
                authors.push(author);
            }
            merged.sets.append(&mut sets);
        }
        Self { author: authors.join(", "), ..merged }
    }

    /// For each puzzle, the number from 1 of the first that has the same stack, if that is an earlier one.
    ///
    /// Stacks are the same if they are but for mirroring, shifting and recolouring. Move limits are not compared.
    ///
    /// ```
    /// let pack = chainfall::formats::read(b"11.1..\n\n11..1.\n\n..2.22")?.pack;
    /// assert_eq!(pack.repeats(), [None, None, Some(1)]);
    /// # Ok::<(), chainfall::formats::ReadError>(())
    /// ```
    pub fn repeats(&self) -> Vec<Option<usize>> {
        let mut first_numbers = BTreeMap::new();
        let earlier = |(puzzle, number): (&Puzzle, usize)| {
            let first = *first_numbers.entry(puzzle.stack().canonical()).or_insert(number);
            (first < number).then_some(first)
        };
        self.puzzles().zip(1..).map(earlier).collect()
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
                let Set { name, description, technique, origin, .. } = &self.sets[index];
                let empty = Set::new(name, origin.clone(), Vec::new());
                sets.push(Set { description: description.clone(), technique: *technique, ..empty });
                sets.len() - 1
            });
            sets[place].puzzles.push(puzzle.clone());
        }
        Self { author: self.author.clone(), description: self.description.clone(), ..Self::new(&self.title, sets) }
    }
}

fn fill(text: &mut String, fallback: &str) {
    if text.is_empty() {
        fallback.clone_into(text);
    }
}

impl Set {
    /// A set of these puzzles.
    pub fn new(name: impl Into<String>, origin: Option<Origin>, puzzles: Vec<Puzzle>) -> Self {
        Self { name: name.into(), origin, puzzles, ..Self::default() }
    }
}
