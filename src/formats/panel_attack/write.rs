//! Writing versions 2 and 3.
//!
//! The game hides a whole set of version 3 that has one field it does not know, so nothing of our own goes in.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use crate::formats::error::excerpt;
use crate::formats::losses::{self, Part};
use crate::formats::notes::{Notes, some_of};
use crate::puzzle::PanelAttackType;
use crate::{Pack, Puzzle};

/// The name of a set that has none, in a pack with no title.
const UNNAMED: &str = "Chainfall";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Version {
    Two = 2,
    Three = 3,
}

#[derive(Serialize)]
struct TheirFile<'a> {
    #[serde(rename = "Version")]
    version: u32,
    #[serde(rename = "Puzzle Sets")]
    sets: Vec<TheirSet<'a>>,
}

#[derive(Serialize)]
struct TheirSet<'a> {
    #[serde(rename = "Set Name")]
    name: String,
    #[serde(rename = "Description", skip_serializing_if = "str::is_empty")]
    description: &'a str,
    #[serde(rename = "Puzzles", skip_serializing_if = "Vec::is_empty")]
    puzzles: Vec<TheirPuzzle<'a>>,
    #[serde(rename = "Puzzle Sets", skip_serializing_if = "Vec::is_empty")]
    sets: Vec<Self>,
}

#[derive(Serialize)]
struct TheirPuzzle<'a> {
    #[serde(rename = "Puzzle Type")]
    kind: &'static str,
    /// Version 2 needs it. Version 3 has `StartTiming` instead, whose default suits each type.
    #[serde(rename = "Do Countdown", skip_serializing_if = "Option::is_none")]
    countdown: Option<bool>,
    #[serde(rename = "Moves")]
    moves: usize,
    #[serde(rename = "Stack")]
    stack: String,
    #[serde(rename = "Help Description", skip_serializing_if = "str::is_empty")]
    hint: &'a str,
}

impl Version {
    /// The text, if this version has a place for descriptions and hints.
    fn keep(self, text: &str) -> &str {
        if self == Self::Three { text } else { "" }
    }
}

/// The text, and how many puzzles it holds.
pub fn write(pack: &Pack, version: Version, notes: &mut Notes) -> (String, usize) {
    let holds: &[Part] = match version {
        Version::Two => &[Part::SetNames, Part::ChainTypes],
        Version::Three => &[Part::SetNames, Part::ChainTypes, Part::Title, Part::Descriptions, Part::Hints],
    };
    losses::note(pack, &format!("a Panel Attack file of version {}", version as u32), holds, notes);

    let title = if pack.title.is_empty() { UNNAMED } else { &pack.title };
    let mut sets = Vec::new();
    let mut names = SetNames::default();
    let mut numbers = 1..;
    for set in &pack.sets {
        let entries = set.puzzles.iter().zip(&mut numbers);
        let puzzles: Vec<_> = entries.filter_map(|(puzzle, number)| entry(puzzle, number, version, notes)).collect();
        if !puzzles.is_empty() {
            let name = names.unused(if set.name.is_empty() { title } else { &set.name });
            sets.push(TheirSet { name, description: version.keep(&set.description), puzzles, sets: Vec::new() });
        }
    }
    if !names.changed.is_empty() {
        notes.say(format!("sets that repeat a name are written as {}", some_of(names.changed, ", ")));
    }
    let puzzles = sets.iter().map(|set| set.puzzles.len()).sum();
    if version == Version::Three && !(pack.title.is_empty() && pack.description.is_empty()) {
        sets = vec![TheirSet { name: title.into(), description: &pack.description, puzzles: Vec::new(), sets }];
    }
    let file = TheirFile { version: version as u32, sets };
    (serde_json::to_string_pretty(&file).expect("a pack is plain data") + "\n", puzzles)
}

fn entry<'a>(puzzle: &'a Puzzle, number: usize, version: Version, notes: &mut Notes) -> Option<TheirPuzzle<'a>> {
    let (kind, moves) = match (puzzle.panel_attack_type, puzzle.limit()) {
        (PanelAttackType::Moves, Some(limit)) => ("moves", limit),
        (PanelAttackType::Moves, None) => {
            notes.about(number, "left out, since Panel Attack needs a move limit");
            return None;
        }
        (PanelAttackType::Chain, limit) => ("chain", limit.unwrap_or(0)),
        (PanelAttackType::UnlimitedChain, _) => ("chain", 0),
    };
    if puzzle.replay().is_some_and(|replay| !replay.is_timing_safe()) {
        notes.about(number, "the solution is not timing-safe, and may lose in Panel Attack");
    }
    let stack = puzzle.stack().rows().concat().replace('.', "0").replace('#', "9");
    let countdown = (version == Version::Two).then_some(false);
    Some(TheirPuzzle { kind, countdown, moves, stack, hint: version.keep(puzzle.hint()) })
}

/// The game files sets by name, so of two with one name it would show only the last, or save to the wrong one.
#[derive(Default)]
struct SetNames {
    taken: BTreeSet<String>,
    last_suffix: BTreeMap<String, usize>,
    changed: Vec<String>,
}

impl SetNames {
    fn unused(&mut self, wanted: &str) -> String {
        let mut name = wanted.to_owned();
        while !self.taken.insert(name.clone()) {
            let suffix = self.last_suffix.entry(wanted.into()).or_insert(1);
            *suffix += 1;
            name = format!("{wanted} ({suffix})");
        }
        if name != wanted {
            self.changed.push(excerpt(&name));
        }
        name
    }
}
