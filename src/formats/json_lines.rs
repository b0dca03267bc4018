//! One JSON object for each puzzle.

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
    let mut puzzle = Puzzle::new(stack, moves, solution.filter(|moves: &Vec<Move>| !moves.is_empty()))
        .map_err(|error| ReadError::at(object.line, error))?;
    if let Some(kind) = object.get("panel_attack_type") {
        let name = kind.text("\"panel_attack_type\"")?.to_owned();
        puzzle.panel_attack_type = name.try_into().map_err(|error| ReadError::at(kind.line, error))?;
    }
    Ok(puzzle.with_name(object.text_of("name")?).with_hint(object.text_of("hint")?))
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
