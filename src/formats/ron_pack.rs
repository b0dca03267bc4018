//! Chainfall's own packs.

use std::fmt::{self, Write};

use serde::{Deserialize, Deserializer, de};

use super::error::ReadError;
use super::tidy_ron::{self, VERSION, quoted};
use crate::chain::{Move, Stack};
use crate::generate::Origin;
use crate::{Pack, Puzzle, Set};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct FilePack {
    title: String,
    sets: Vec<FileSet>,
    /// A short way to write a pack of one set.
    puzzles: Vec<FilePuzzle>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct FileSet {
    #[serde(default)]
    name: String,
    #[serde(default)]
    origin: Option<Origin>,
    puzzles: Vec<FilePuzzle>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct FilePuzzle {
    #[serde(alias = "rows", deserialize_with = "rows")]
    stack: Result<Stack, String>,
    moves: Option<usize>,
    solution: Option<Vec<Move>>,
    // These are for the reader of the file. They follow from the solution, so they are never trusted.
    #[serde(rename = "clears")]
    _clears: Option<Vec<u8>>,
    #[serde(rename = "difficulty")]
    _difficulty: Option<u64>,
    #[serde(rename = "coolness")]
    _coolness: Option<u64>,
}

/// A bad stack is kept as its error, to be reported with the puzzle's number.
fn rows<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Result<Stack, String>, D::Error> {
    struct Rows;
    impl<'de> de::Visitor<'de> for Rows {
        type Value = Result<Stack, String>;

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("a list of rows, each in quotes")
        }

        fn visit_seq<A: de::SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
            const MOST_ROWS: usize = 100;
            let mut rows: Vec<String> = Vec::new();
            while let Some(row) = list.next_element()? {
                if rows.len() == MOST_ROWS {
                    return Err(de::Error::custom(format!("a stack has at most {} rows", Stack::HEIGHT)));
                }
                rows.push(row);
            }
            Ok(Stack::from_rows(&rows).map_err(|error| error.to_string()))
        }
    }
    deserializer.deserialize_seq(Rows)
}

pub fn read(text: &str) -> Result<Pack, ReadError> {
    let FilePack { title, mut sets, puzzles } = tidy_ron::read(text)?;
    if !puzzles.is_empty() {
        sets.insert(0, FileSet { name: String::new(), origin: None, puzzles });
    }
    let mut numbers = 1..;
    let set = |FileSet { name, origin, puzzles }| {
        let puzzle = |(FilePuzzle { stack, moves, solution, .. }, number)| {
            let solution = solution.filter(|moves| !moves.is_empty());
            let puzzle = stack.and_then(|stack| Puzzle::new(stack, moves, solution).map_err(|error| error.to_string()));
            puzzle.map_err(|error| ReadError::new(error).in_puzzle(number))
        };
        Ok(Set::new(name, origin, puzzles.into_iter().zip(&mut numbers).map(puzzle).collect::<Result<_, _>>()?))
    };
    Ok(Pack::new(title, sets.into_iter().map(set).collect::<Result<_, _>>()?))
}

/// Laid out here and not by `ron`, which cannot give rows a line each and yet keep a solution on one.
pub fn write(pack: &Pack) -> String {
    let mut out = String::new();
    write_pack(&mut out, pack).expect("a string takes any text");
    out
}

fn write_pack(out: &mut String, pack: &Pack) -> fmt::Result {
    writeln!(out, "// A Chainfall pack. Rows run from top to bottom: . is empty, 1-8 are colours and # is stone.")?;
    writeln!(out, "// A move is (left column, row from the bottom), both from 0.")?;
    writeln!(out, "(\n  version: {VERSION},\n  title: {},\n  sets: [", quoted(&pack.title))?;
    for set in &pack.sets {
        writeln!(out, "    (\n      name: {},", quoted(&set.name))?;
        if let Some(Origin { version, seed, settings }) = &set.origin {
            writeln!(out, "      origin: (\n        version: {},\n        seed: {seed},", quoted(version))?;
            writeln!(out, "        settings: {},\n      ),", super::settings::on_one_line(settings))?;
        }
        writeln!(out, "      puzzles: [")?;
        set.puzzles.iter().try_for_each(|puzzle| write_puzzle(out, puzzle))?;
        writeln!(out, "      ],\n    ),")?;
    }
    writeln!(out, "  ],\n)")
}

fn write_puzzle(out: &mut String, puzzle: &Puzzle) -> fmt::Result {
    writeln!(out, "        (\n          stack: [")?;
    puzzle.stack().rows().iter().try_for_each(|row| writeln!(out, "            \"{row}\","))?;
    writeln!(out, "          ],")?;
    if let Some(moves) = puzzle.moves() {
        writeln!(out, "          moves: {moves},")?;
    }
    if let Some(solution) = puzzle.solution() {
        let pairs: Vec<(usize, usize)> = solution.iter().map(|swap| (swap.column(), swap.row())).collect();
        writeln!(out, "          solution: {pairs:?},")?;
    }
    if let Some(replay) = puzzle.replay()
        && let Some(rating) = puzzle.rating_of(&replay)
    {
        let (clears, difficulty, coolness) = (replay.clears(), rating.difficulty, rating.coolness);
        writeln!(out, "          clears: {clears:?}, difficulty: {difficulty}, coolness: {coolness},")?;
    }
    writeln!(out, "        ),")
}
