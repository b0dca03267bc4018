//! One JSON object for each puzzle.

use serde::Serialize;

use super::Written;
use super::error::{Limit, ReadError};
use super::json::{Kind, Value};
use crate::chain::{Move, Stack};
use crate::{Pack, Puzzle};

/// Whether a file that starts with this value holds puzzles of ours, as lines or in one list.
pub fn is_its_start(value: &Value) -> bool {
    matches!(value.kind, Kind::List(_)) || value.get("stack").is_some()
}

pub fn read(values: impl Iterator<Item = Result<Value, ReadError>>) -> Result<Vec<Puzzle>, ReadError> {
    let mut puzzles = Vec::new();
    for value in values {
        let value = value.map_err(|error| error.in_puzzle(puzzles.len() + 1))?;
        for object in if let Kind::List(objects) = &value.kind { objects } else { std::slice::from_ref(&value) } {
            Limit::Puzzles.check(puzzles.len() + 1, object.line)?;
            puzzles.push(puzzle(object).map_err(|error| error.in_puzzle(puzzles.len() + 1))?);
        }
    }
    Ok(puzzles)
}

fn puzzle(object: &Value) -> Result<Puzzle, ReadError> {
    let stack = object.get("stack").ok_or_else(|| ReadError::at(object.line, "it has no \"stack\""))?;
    let stack: Stack = stack.text("\"stack\"")?.parse().map_err(|error| ReadError::at(stack.line, error))?;
    let moves = object.get("moves").map(|moves| moves.number("\"moves\"")).transpose()?;
    let solution =
        object.get("solution").map(|list| list.list("\"solution\"")?.iter().map(swap).collect()).transpose()?;
    Puzzle::new(stack, moves, solution.filter(|moves: &Vec<Move>| !moves.is_empty()))
        .map_err(|error| ReadError::at(object.line, error))
}

fn swap(pair: &Value) -> Result<Move, ReadError> {
    let [column, row] = pair.list("a move")? else {
        return Err(ReadError::at(pair.line, "a move must be two numbers, [column, row]"));
    };
    Move::checked(column.number("a column")?, row.number("a row")?).map_err(|error| ReadError::at(pair.line, error))
}

pub fn write(pack: &Pack) -> Written {
    let line = |puzzle: &Puzzle| serde_json::to_string(puzzle).expect("a puzzle is plain data") + "\n";
    let notes = Vec::from_iter(pack.note_on_losses("JSON Lines", false, true));
    Written { text: pack.puzzles().map(line).collect(), puzzles: pack.puzzles().count(), notes }
}

/// A puzzle is serialised as the object of a JSON line: `stack`, and what is known of `moves`, `solution`, `clears`,
/// `difficulty` and `coolness`.
impl Serialize for Puzzle {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Line<'a> {
            stack: Stack,
            #[serde(skip_serializing_if = "Option::is_none")]
            moves: Option<usize>,
            #[serde(skip_serializing_if = "Option::is_none")]
            solution: Option<&'a [Move]>,
            #[serde(skip_serializing_if = "Option::is_none")]
            clears: Option<Vec<usize>>,
            #[serde(skip_serializing_if = "Option::is_none")]
            difficulty: Option<u32>,
            #[serde(skip_serializing_if = "Option::is_none")]
            coolness: Option<u32>,
        }
        let replay = self.replay();
        let rating = replay.as_ref().and_then(|replay| self.rating_of(replay));
        let line = Line {
            stack: self.stack(),
            moves: self.moves(),
            solution: self.solution(),
            clears: replay.map(|replay| replay.clears()),
            difficulty: rating.map(|rating| rating.difficulty),
            coolness: rating.map(|rating| rating.coolness),
        };
        line.serialize(serializer)
    }
}
