//! A set as the player holds it: short enough to copy and to store, and with a name to show.

use std::sync::{Arc, LazyLock};

use chainfall::generate::{Difficulty, Origin};
use chainfall::{Pack, Puzzle, Set, formats};
use serde::{Deserialize, Serialize};

use crate::art::picture::MAX_SHEET;
use crate::words::{capitalized, date};

/// The most characters of a name that are kept.
const MAX_NAME: usize = 80;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Playlist {
    pub name: String,
    pub kind: Kind,
    pub origin: Option<Origin>,
    pub puzzles: Vec<Puzzle>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    /// From a pack or a share code.
    Pack,
    /// Made to order. Another like it follows.
    Fresh,
    /// The set of this day.
    Daily(u32),
    /// The stage of the Journey with this index.
    Stage(usize),
    /// One puzzle of Training, of this effort.
    Training(u32),
    /// One that was missed there, and has come back in disguise.
    SecondLook,
}

impl Playlist {
    /// A longer set is played in parts, so that the set in play stays quick to copy and to store.
    pub const MAX_PUZZLES: usize = MAX_SHEET;

    /// The sets of a pack that have puzzles, in order. `title` stands in for names that are missing.
    pub fn from_pack(pack: Pack, title: &str) -> Vec<Self> {
        let mut playlists = Vec::new();
        for Set { name, origin, puzzles, .. } in pack.sets {
            let name = [name.as_str(), &pack.title, title].into_iter().find(|name| !name.trim().is_empty());
            let name: String = name.unwrap_or_default().chars().take(MAX_NAME).collect();
            let whole = puzzles.len() <= Self::MAX_PUZZLES;
            playlists.extend(puzzles.chunks(Self::MAX_PUZZLES).zip(1..).map(|(part, number)| Self {
                name: if whole { capitalized(&name) } else { format!("{}, part {number}", capitalized(&name)) },
                kind: Kind::Pack,
                origin: origin.clone().filter(|_| whole),
                puzzles: part.to_vec(),
            }));
        }
        playlists
    }

    /// The set that is built into the program for a difficulty.
    pub fn bundled(difficulty: Difficulty) -> &'static Arc<Self> {
        static BUNDLED: LazyLock<[Arc<Playlist>; 5]> = LazyLock::new(|| {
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
                Arc::new(Playlist { name: pack.title.clone(), ..Playlist::from_pack(pack, "").remove(0) })
            })
        });
        &BUNDLED[difficulty as usize]
    }

    pub fn of_one(name: &str, kind: Kind, puzzle: Puzzle) -> Self {
        Self { name: name.into(), kind, origin: None, puzzles: vec![puzzle] }
    }

    pub fn is_training(&self) -> bool {
        matches!(self.kind, Kind::Training(_) | Kind::SecondLook)
    }

    /// Its name, or for a daily set its date.
    pub fn title(&self) -> String {
        match self.kind {
            Kind::Daily(day) => format!("Daily, {}", date(day)),
            _ => self.name.clone(),
        }
    }

    pub fn to_pack(&self) -> Pack {
        Pack::new(self.title(), vec![Set::new(self.title(), self.origin.clone(), self.puzzles.clone())])
    }
}

/// The moves that a player gets.
pub fn move_limit(puzzle: &Puzzle) -> usize {
    puzzle.moves().unwrap_or(Puzzle::MAX_MOVES)
}

/// What a file or a pasted text held.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Unpacked {
    pub title: String,
    pub sets: Vec<Playlist>,
    /// News of puzzles that were left out, or that play differently here.
    pub notes: Vec<String>,
}

impl Unpacked {
    /// Reads any format, or says what is wrong.
    pub fn read(name: &str, bytes: &[u8]) -> Result<Self, String> {
        let read = formats::read(bytes).map_err(|error| format!("{name}: {error}"))?;
        let title = if read.pack.title.trim().is_empty() { name } else { &read.pack.title };
        let title = title.chars().take(MAX_NAME).collect();
        let notes = read.notes.iter().map(ToString::to_string).collect();
        Ok(Self { title, sets: Playlist::from_pack(read.pack, name), notes })
    }
}
