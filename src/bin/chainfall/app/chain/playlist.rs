//! A set as the player holds it: in a form that can be stored, and sent to and from a job.

use std::ops::Deref;
use std::sync::LazyLock;

use chainfall::chain::{Move, Stack};
use chainfall::generate::{Difficulty, Origin};
use chainfall::{Pack, Puzzle, PuzzleError, Set, formats};
use serde::{Deserialize, Serialize};

use super::capitalized;
use crate::app::Progress;
use crate::art::picture::MAX_SHEET;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Playlist {
    pub name: String,
    pub kind: Kind,
    pub origin: Option<Origin>,
    pub puzzles: Vec<Entry>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    /// From a pack or a share code.
    Pack,
    /// Made to order. Another like it follows.
    Fresh,
    /// The set of this day.
    Daily(u32),
}

impl Playlist {
    /// A longer set is played in parts, so that the set in play stays quick to copy and to store.
    pub const MAX_PUZZLES: usize = MAX_SHEET;

    /// The sets of a pack that have puzzles, in order. `title` stands in for names that are missing.
    pub fn from_pack(pack: Pack, title: &str) -> Vec<Self> {
        let mut playlists = Vec::new();
        for Set { name, origin, puzzles, .. } in pack.sets {
            let name = [name.as_str(), &pack.title, title].into_iter().find(|name| !name.trim().is_empty());
            let name: String = name.unwrap_or_default().chars().take(80).collect();
            let whole = puzzles.len() <= Self::MAX_PUZZLES;
            playlists.extend(puzzles.chunks(Self::MAX_PUZZLES).zip(1..).map(|(part, number)| Self {
                name: if whole { capitalized(&name) } else { format!("{}, part {number}", capitalized(&name)) },
                kind: Kind::Pack,
                origin: origin.clone().filter(|_| whole),
                puzzles: part.iter().cloned().map(Entry).collect(),
            }));
        }
        playlists
    }

    /// The set that is built into the program for a difficulty.
    pub fn bundled(difficulty: Difficulty) -> &'static Self {
        static BUNDLED: LazyLock<[Playlist; 5]> = LazyLock::new(|| {
            [
                include_str!("../../../../../puzzles/easy.ron"),
                include_str!("../../../../../puzzles/normal.ron"),
                include_str!("../../../../../puzzles/hard.ron"),
                include_str!("../../../../../puzzles/expert.ron"),
                include_str!("../../../../../puzzles/master.ron"),
            ]
            .map(|text| {
                let pack = formats::read(text.as_bytes()).expect("the bundled packs are sound").pack;
                // The pack's title is the plain name of its difficulty, without the seed that its set's name has.
                Playlist { name: pack.title.clone(), ..Playlist::from_pack(pack, "").remove(0) }
            })
        });
        &BUNDLED[difficulty as usize]
    }

    pub fn to_pack(&self) -> Pack {
        let puzzles = self.puzzles.iter().map(|entry| entry.0.clone()).collect();
        Pack::new(&self.name, vec![Set::new(&self.name, self.origin.clone(), puzzles)])
    }

    pub fn solved(&self, progress: &Progress) -> usize {
        self.puzzles.iter().filter(|puzzle| progress.has_solved(puzzle)).count()
    }

    pub fn first_unsolved(&self, progress: &Progress) -> Option<usize> {
        self.puzzles.iter().position(|puzzle| !progress.has_solved(puzzle))
    }
}

/// A puzzle that serde can carry.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Parts", into = "Parts")]
pub struct Entry(pub Puzzle);

#[derive(Serialize, Deserialize)]
struct Parts {
    stack: Stack,
    moves: Option<usize>,
    solution: Option<Vec<Move>>,
}

impl Entry {
    /// The stored solution, if it wins.
    pub fn winning_moves(&self) -> Option<&[Move]> {
        self.solution().filter(|_| self.replay().is_some_and(|replay| replay.solved))
    }

    pub fn limit(&self) -> usize {
        self.moves().unwrap_or(Puzzle::MAX_MOVES)
    }
}

impl Deref for Entry {
    type Target = Puzzle;

    fn deref(&self) -> &Puzzle {
        &self.0
    }
}

impl From<Entry> for Parts {
    fn from(entry: Entry) -> Self {
        Self { stack: entry.stack(), moves: entry.moves(), solution: entry.solution().map(<[Move]>::to_vec) }
    }
}

impl TryFrom<Parts> for Entry {
    type Error = PuzzleError;

    fn try_from(parts: Parts) -> Result<Self, PuzzleError> {
        Puzzle::new(parts.stack, parts.moves, parts.solution).map(Self)
    }
}
