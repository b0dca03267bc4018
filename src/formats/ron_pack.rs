//! Chainfall's own packs.
//!
//! Version 2 adds the author's words: an author, descriptions, and a puzzle's name, hint and type. Version 3 adds
//! a set's technique. A reader refuses a field that it does not know, so a pack is written as the oldest version that
//! holds all of it.

use std::fmt::{self, Write};

use serde::{Deserialize, Deserializer, de};

use super::error::{ReadError, excerpt};
use super::notes::Notes;
use super::tidy_ron::{self, quoted};
use crate::chain::{Move, Stack, StackError};
use crate::explain::Technique;
use crate::generate::Origin;
use crate::puzzle::PanelAttackType;
use crate::{Pack, Puzzle, Rating, Set};

const NEWEST_VERSION: usize = 3;
pub const PREFACE: &str = "\
// A Chainfall pack. Rows run from top to bottom: . is empty, 1-8 are colours and # is stone.
// A move is (left column, row from the bottom), both from 0.
";

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct RonPack {
    title: String,
    author: String,
    description: String,
    sets: Vec<RonSet>,
    /// A short way to write a pack of one set.
    puzzles: Vec<RonPuzzle>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct RonSet {
    #[serde(default)]
    name: String,
    #[serde(default)]
    description: String,
    #[serde(default)]
    technique: Option<Technique>,
    #[serde(default)]
    origin: Option<Origin>,
    puzzles: Vec<RonPuzzle>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RonPuzzle {
    #[serde(alias = "rows", deserialize_with = "rows")]
    stack: Result<Stack, StackError>,
    moves: Option<usize>,
    solution: Option<Vec<TypedMove>>,
    #[serde(default)]
    name: String,
    #[serde(default)]
    hint: String,
    #[serde(default)]
    panel_attack_type: PanelAttackType,
    // These are for the reader of the file. They follow from the solution, so they are never trusted.
    #[serde(rename = "clears")]
    _clears: Option<Vec<u8>>,
    #[serde(rename = "difficulty")]
    _difficulty: Option<u64>,
    #[serde(rename = "coolness")]
    _coolness: Option<u64>,
}

/// A bad stack is kept as its error, to be reported with the puzzle's number.
fn rows<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Result<Stack, StackError>, D::Error> {
    struct Rows;
    impl<'de> de::Visitor<'de> for Rows {
        type Value = Result<Stack, StackError>;

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("a list of rows, each in quotes")
        }

        fn visit_str<E>(self, rows: &str) -> Result<Self::Value, E> {
            Ok(rows.parse())
        }

        fn visit_seq<A: de::SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
            const MOST_ROWS: usize = 100;
            let mut rows: Vec<String> = Vec::new();
            while let Some(row) = list.next_element::<String>()? {
                if rows.len() >= MOST_ROWS {
                    return Err(de::Error::custom(format!("a stack has at most {} rows", Stack::HEIGHT)));
                }
                rows.extend(row.split('/').map(String::from));
            }
            Ok(Stack::from_rows(&rows))
        }
    }
    deserializer.deserialize_any(Rows)
}

/// `(2, 0)` or `"C0-D0"`.
struct TypedMove(Move);

impl<'de> Deserialize<'de> for TypedMove {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct EitherForm;
        impl<'de> de::Visitor<'de> for EitherForm {
            type Value = Move;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("a move, such as (2, 0) or \"C0-D0\"")
            }

            fn visit_str<E: de::Error>(self, text: &str) -> Result<Move, E> {
                text.parse().map_err(|error| E::custom(format!("{}: {error}", excerpt(text))))
            }

            fn visit_seq<A: de::SeqAccess<'de>>(self, mut pair: A) -> Result<Move, A::Error> {
                match [pair.next_element()?, pair.next_element()?, pair.next_element()?] {
                    [Some(column), Some(row), None] => Move::checked(column, row).map_err(de::Error::custom),
                    _ => Err(de::Error::custom("a move must be two numbers, (column, row)")),
                }
            }
        }
        deserializer.deserialize_any(EitherForm).map(Self)
    }
}

pub fn read(text: &str, notes: &mut Notes) -> Result<Pack, ReadError> {
    let RonPack { title, author, description, mut sets, puzzles } = tidy_ron::read(text, NEWEST_VERSION)?;
    if !puzzles.is_empty() {
        sets.insert(0, RonSet { puzzles, ..RonSet::default() });
    }
    let mut numbers = 1..;
    let set = |RonSet { name, description, technique, origin, puzzles }| {
        let check = |(puzzle, number)| checked(puzzle, number, notes).map_err(|error| error.in_puzzle(number));
        let puzzles = puzzles.into_iter().zip(&mut numbers).map(check).collect::<Result<_, _>>()?;
        Ok(Set { name, description, technique, origin, puzzles })
    };
    Ok(Pack { title, author, description, sets: sets.into_iter().map(set).collect::<Result<_, _>>()? })
}

fn checked(written: RonPuzzle, number: usize, notes: &mut Notes) -> Result<Puzzle, ReadError> {
    let stack = written.stack.map_err(ReadError::new)?;
    let solution = written.solution.map(|moves| moves.into_iter().map(|typed| typed.0).collect());
    let mut puzzle = super::puzzle_of(number, stack, written.moves, solution, notes).map_err(ReadError::new)?;
    puzzle.panel_attack_type = written.panel_attack_type;
    Ok(puzzle.with_name(written.name).with_hint(written.hint))
}

/// Laid out here and not by `ron`, which cannot give rows a line each and yet keep a solution on one.
pub fn write(pack: &Pack) -> String {
    let mut out = String::from(PREFACE);
    write_pack(&mut out, pack).expect("a string takes any text");
    out
}

/// The oldest version that holds all of the pack.
fn version_for(pack: &Pack) -> usize {
    let of_sets = pack.sets.iter().map(|set| set.description.as_str());
    let of_puzzles = pack.puzzles().flat_map(|puzzle| [puzzle.name(), puzzle.hint()]);
    let mut texts = [pack.author.as_str(), &pack.description].into_iter().chain(of_sets).chain(of_puzzles);
    let has_words = !texts.all(str::is_empty);
    let has_types = !pack.puzzles().all(|puzzle| puzzle.panel_attack_type.is_moves());
    let has_techniques = pack.sets.iter().any(|set| set.technique.is_some());
    let for_the_contents = match (has_techniques, has_words || has_types) {
        (true, _) => 3,
        (false, true) => 2,
        (false, false) => 1,
    };
    let origins = pack.sets.iter().filter_map(|set| set.origin.as_ref());
    origins.map(|origin| super::settings::version_for(&origin.settings)).fold(for_the_contents, usize::max)
}

/// A field that is left out when it is empty.
fn write_text(out: &mut String, field: &str, text: &str) -> fmt::Result {
    if text.is_empty() { Ok(()) } else { writeln!(out, "{field}: {},", quoted(text)) }
}

fn write_pack(out: &mut String, pack: &Pack) -> fmt::Result {
    writeln!(out, "(\n  version: {},\n  title: {},", version_for(pack), quoted(&pack.title))?;
    write_text(out, "  author", &pack.author)?;
    write_text(out, "  description", &pack.description)?;
    writeln!(out, "  sets: [")?;
    for set in &pack.sets {
        writeln!(out, "    (\n      name: {},", quoted(&set.name))?;
        write_text(out, "      description", &set.description)?;
        write_text(out, "      technique", set.technique.map_or("", Technique::name))?;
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
    writeln!(out, "        (")?;
    write_text(out, "          name", puzzle.name())?;
    write_text(out, "          hint", puzzle.hint())?;
    if !puzzle.panel_attack_type.is_moves() {
        write_text(out, "          panel_attack_type", puzzle.panel_attack_type.name())?;
    }
    writeln!(out, "          stack: [")?;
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
        let clears = replay.clears();
        let Rating { difficulty, coolness, .. } = rating;
        writeln!(out, "          clears: {clears:?}, difficulty: {difficulty}, coolness: {coolness},")?;
    }
    writeln!(out, "        ),")
}
