//! A set as the player holds it: in a mode, with a name to show, and short enough to copy and to store.

use std::ops::Deref;
use std::sync::{Arc, LazyLock};

use chainfall::generate::Difficulty;
use chainfall::{Pack, Puzzle, Set, formats};
use serde::{Deserialize, Serialize};

use super::{AnySet, Mode};
use crate::art::picture::MAX_SHEET;
use crate::words::capitalized;

/// The most characters of a name that are kept.
const MAX_NAME: usize = 80;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Playlist {
    pub mode: Mode,
    pub set: Set,
    /// That of its pack, which may be empty.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub author: String,
}

impl Deref for Playlist {
    type Target = Set;

    fn deref(&self) -> &Set {
        &self.set
    }
}

impl Playlist {
    /// A longer set is played in parts, so that the set in play stays quick to copy and to store.
    pub const MAX_PUZZLES: usize = MAX_SHEET;

    /// The sets of a pack that have puzzles, in order. `title` stands in for names that are missing.
    pub fn from_pack(pack: Pack, title: &str) -> Vec<Self> {
        let mut playlists = Vec::new();
        for Set { name, origin, puzzles, .. } in pack.sets {
            let whole = puzzles.len() <= Self::MAX_PUZZLES;
            for (name, part) in named_parts([&name, &pack.title, title], &puzzles) {
                playlists.push(Self {
                    mode: Mode::Pack,
                    set: Set::new(name, origin.clone().filter(|_| whole), part.to_vec()),
                    author: short(&pack.author),
                });
            }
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
            .map(Playlist::built_in)
        });
        &BUNDLED[difficulty as usize]
    }

    /// The set of stacks that draw something.
    pub fn pictures() -> &'static Arc<Self> {
        static PICTURES: LazyLock<Arc<Playlist>> =
            LazyLock::new(|| Playlist::built_in(include_str!("../../../../../puzzles/pictures.ron")));
        &PICTURES
    }

    fn built_in(text: &str) -> Arc<Self> {
        let pack = formats::read(text.as_bytes()).expect("the bundled packs are sound").pack;
        // The pack's title is its plain name, without the seed that its set's name may have.
        Arc::new(Self::new(&pack.title, Mode::Pack, pack.puzzles().cloned().collect()))
    }

    pub fn new(name: &str, mode: Mode, puzzles: Vec<Puzzle>) -> Self {
        Self::of(mode, Set::new(name, None, puzzles))
    }

    pub fn of(mode: Mode, set: Set) -> Self {
        Self { mode, set, author: String::new() }
    }

    pub fn title(&self) -> String {
        self.policy().title().unwrap_or_else(|| self.name.clone())
    }

    pub fn to_pack(&self) -> Pack {
        let mut pack = Pack::new(self.title(), vec![Set::new(self.title(), self.origin.clone(), self.puzzles.clone())]);
        pack.author.clone_from(&self.author);
        pack
    }
}

pub(super) fn short(name: &str) -> String {
    name.chars().take(MAX_NAME).collect()
}

/// A set's puzzles in parts that are short enough, each named by the first of the names that is not blank.
pub(super) fn named_parts<'a, P>(
    names: [&str; 3],
    puzzles: &'a [P],
) -> impl Iterator<Item = (String, &'a [P])> + use<'a, P> {
    let name = names.into_iter().find(|name| !name.trim().is_empty()).unwrap_or_default();
    let name = capitalized(&short(name));
    let is_whole = puzzles.len() <= Playlist::MAX_PUZZLES;
    let named = move |(part, number)| (if is_whole { name.clone() } else { format!("{name}, part {number}") }, part);
    puzzles.chunks(Playlist::MAX_PUZZLES).zip(1_usize..).map(named)
}

/// The moves that a player gets.
pub fn move_limit(puzzle: &Puzzle) -> usize {
    puzzle.moves().unwrap_or(Puzzle::MAX_MOVES)
}

/// What a file or a pasted text held.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Unpacked {
    pub title: String,
    pub sets: Vec<AnySet>,
    /// News of puzzles that were left out, or that play differently here.
    pub notes: Vec<String>,
}

impl Unpacked {
    /// Reads any format, or says what is wrong.
    pub fn read(name: &str, bytes: &[u8]) -> Result<Self, String> {
        let read = formats::read_mixed(bytes, None).map_err(|error| format!("{name}: {error}"))?;
        let title = if read.pack.title.trim().is_empty() { name } else { &read.pack.title };
        let title = short(title);
        let notes = read.notes.iter().map(ToString::to_string).collect();
        Ok(Self { title, sets: AnySet::from_pack(read.pack, name), notes })
    }
}
