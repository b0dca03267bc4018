//! The puzzle files of Panel Attack.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::Written;
use super::error::{Limit, ReadError, excerpt};
use super::json::{Kind, Value};
use crate::chain::Stack;
use crate::{Pack, Puzzle, Set};

pub fn read(file: &Value, notes: &mut Vec<String>) -> Result<Pack, ReadError> {
    let mut reader = Reader { sets: Vec::new(), notes, puzzles_seen: 0 };
    match (file.get("Version").map(|version| version.number("\"Version\"")).transpose()?, &file.kind) {
        (Some(newer @ 4..), _) => {
            let message = format!("it is a Panel Attack file of version {newer}, and Chainfall reads 1 to 3");
            return Err(ReadError::new(message));
        }
        _ if file.get("Puzzle Sets").is_some() => reader.nested_sets(file)?,
        (None | Some(1), Kind::Object(sets)) => {
            for (name, puzzles) in sets.iter().filter(|(name, _)| !name.eq_ignore_ascii_case("Version")) {
                let what = format!("there is no \"stack\" or \"Puzzle Sets\", so the set {}", excerpt(name));
                reader.set(name, puzzles.list(&what)?)?;
            }
        }
        _ => return Err(ReadError::at(file.line, "a Panel Attack file needs a list of \"Puzzle Sets\"")),
    }
    Ok(Pack::new("", reader.sets))
}

struct Reader<'a> {
    sets: Vec<Set>,
    notes: &'a mut Vec<String>,
    puzzles_seen: usize,
}

impl Reader<'_> {
    fn nested_sets(&mut self, parent: &Value) -> Result<(), ReadError> {
        for set in parent.get("Puzzle Sets").map_or(Ok(&[][..]), |sets| sets.list("\"Puzzle Sets\""))? {
            let name = set.get("Set Name").map_or(Ok(""), |name| name.text("\"Set Name\""))?;
            match set.get("Puzzles") {
                Some(puzzles) => self.set(name, puzzles.list("\"Puzzles\"")?)?,
                None if set.get("Puzzle Sets").is_some() => {}
                None => return Err(ReadError::at(set.line, format!("the set {} has no \"Puzzles\"", excerpt(name)))),
            }
            self.nested_sets(set)?;
        }
        Ok(())
    }

    fn set(&mut self, name: &str, entries: &[Value]) -> Result<(), ReadError> {
        let mut puzzles = Vec::new();
        for (entry, number) in entries.iter().zip(1..) {
            self.puzzles_seen += 1;
            Limit::Puzzles.check(self.puzzles_seen, entry.line)?;
            let mut note = |what: &str| {
                self.notes.push(format!("{}, puzzle {number} (line {}) {what}", excerpt(name), entry.line))
            };
            match puzzle(entry) {
                Ok((puzzle, is_chain)) => {
                    if is_chain {
                        note("is a chain puzzle: here any move may clear, and none can be made during a chain");
                    }
                    puzzles.push(puzzle);
                }
                Err(error) => note(&format!("is left out: {}", error.cause())),
            }
        }
        if !puzzles.is_empty() {
            self.sets.push(Set::new(name, None, puzzles));
        }
        Ok(())
    }
}

/// A puzzle of any version, and whether its type is `chain`.
fn puzzle(entry: &Value) -> Result<(Puzzle, bool), ReadError> {
    let (stack, moves) = match &entry.kind {
        Kind::List(pair) => (pair.first(), pair.get(1)),
        _ => (entry.get("Stack"), entry.get("Moves")),
    };
    let stack = stack_of(stack.ok_or_else(|| ReadError::new("it has no \"Stack\""))?.text("the stack")?)?;
    let kind = entry.get("Puzzle Type").map_or(Ok("moves"), |kind| kind.text("\"Puzzle Type\""))?;
    let is_chain = match kind.trim().to_lowercase().as_str() {
        "moves" => false,
        "chain" => true,
        "clear" => return Err(ReadError::new("its goal is to clear garbage, which Chainfall does not have")),
        _ => return Err(ReadError::new(format!("its type {} is not moves, chain or clear", excerpt(kind)))),
    };
    let moves = moves.map(|moves| moves.number("the move limit")).transpose()?.filter(|&moves| moves > 0);
    Ok((Puzzle::new(stack, moves, None).map_err(ReadError::new)?, is_chain))
}

/// The game fills the board from the end of the string, so a short one is short at the top left.
fn stack_of(text: &str) -> Result<Stack, ReadError> {
    let cell = |symbol: char| match symbol {
        '0' => Ok('.'),
        '1'..='8' => Ok(symbol),
        '9' => Ok('#'),
        '[' | '=' | ']' | '{' | '}' => Err(ReadError::new("it has garbage, which Chainfall does not have")),
        _ => Err(ReadError::new(format!("its stack has {symbol:?}, which is not a digit"))),
    };
    let cells: Vec<char> = text.chars().filter(|c| !c.is_whitespace()).map(cell).collect::<Result<_, _>>()?;
    let padded = |row: &[char]| format!("{:.>6}", String::from_iter(row));
    Stack::from_rows(&cells.rchunks(Stack::WIDTH).rev().map(padded).collect::<Vec<_>>()).map_err(ReadError::new)
}

#[derive(Serialize)]
struct File {
    #[serde(rename = "Version")]
    version: u32,
    #[serde(rename = "Puzzle Sets")]
    sets: Vec<FileSet>,
}

#[derive(Serialize)]
struct FileSet {
    #[serde(rename = "Set Name")]
    name: String,
    #[serde(rename = "Puzzles")]
    puzzles: Vec<FilePuzzle>,
}

#[derive(Serialize)]
struct FilePuzzle {
    #[serde(rename = "Puzzle Type")]
    kind: &'static str,
    #[serde(rename = "Do Countdown")]
    countdown: bool,
    #[serde(rename = "Moves")]
    moves: usize,
    #[serde(rename = "Stack")]
    stack: String,
}

pub fn write(pack: &Pack) -> Written {
    let mut notes = Vec::from_iter(pack.note_on_losses("a Panel Attack file", true, false));
    let (mut sets, mut names, mut numbers) = (Vec::new(), Names::default(), 1..);
    for set in &pack.sets {
        let entries = set.puzzles.iter().zip(&mut numbers);
        let puzzles: Vec<FilePuzzle> =
            entries.filter_map(|(puzzle, number)| entry(puzzle, number, &mut notes)).collect();
        if !puzzles.is_empty() {
            let wanted = [&set.name, &pack.title].into_iter().find(|name| !name.is_empty());
            sets.push(FileSet { name: names.unused(wanted.map_or("Chainfall", |name| name), &mut notes), puzzles });
        }
    }
    let puzzles = sets.iter().map(|set| set.puzzles.len()).sum();
    let text = serde_json::to_string_pretty(&File { version: 2, sets }).expect("a pack is plain data") + "\n";
    Written { text, puzzles, notes }
}

fn entry(puzzle: &Puzzle, number: usize, notes: &mut Vec<String>) -> Option<FilePuzzle> {
    let Some(moves) = puzzle.limit() else {
        notes.push(format!("puzzle {number} is left out: Panel Attack needs a move limit"));
        return None;
    };
    if puzzle.replay().is_some_and(|replay| !replay.is_timing_safe()) {
        notes.push(format!("puzzle {number}: its solution is not timing-safe, and may lose in Panel Attack"));
    }
    let stack = puzzle.stack().rows().concat().replace('.', "0").replace('#', "9");
    Some(FilePuzzle { kind: "moves", countdown: false, moves, stack })
}

/// The game files sets by name, so of two with one name it would show only the last.
#[derive(Default)]
struct Names {
    taken: BTreeSet<String>,
    last_suffix: BTreeMap<String, usize>,
}

impl Names {
    fn unused(&mut self, wanted: &str, notes: &mut Vec<String>) -> String {
        let mut name = wanted.to_owned();
        while !self.taken.insert(name.clone()) {
            let suffix = self.last_suffix.entry(wanted.into()).or_insert(1);
            *suffix += 1;
            name = format!("{wanted} ({suffix})");
        }
        if name != wanted {
            notes.push(format!("a second set named {} is written as {}", excerpt(wanted), excerpt(&name)));
        }
        name
    }
}
