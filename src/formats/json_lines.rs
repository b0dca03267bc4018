//! One JSON object for each puzzle.

use super::error::{Limit, ReadError, excerpt};
use super::json::{Content, Value, is_named};
use super::losses::{self, Part};
use super::notes::Notes;
use crate::chain::{Move, Stack};
use crate::{Pack, Puzzle};

const FIELDS: [&str; 6] = ["stack", "moves", "solution", "name", "hint", "panel_attack_type"];
/// These follow from the others, and are written again.
const RATINGS: [&str; 3] = ["clears", "difficulty", "coolness"];
/// What commands add to a line. It is worked out afresh, so that one command can feed another with no note.
const RESULTS: [&str; 16] = [
    "solved",
    "status",
    "proved",
    "unique",
    "timing_safe",
    "reason",
    "repeats",
    "solutions",
    "complete",
    "rival",
    "effort",
    "techniques",
    "ideas",
    "needs",
    "original",
    "changes",
];

/// Whether a file that starts with this value holds puzzles of ours, as lines or in one list.
pub fn is_its_start(value: &Value) -> bool {
    matches!(value.content, Content::List(_)) || value.get("stack").is_some()
}

pub fn read(
    values: impl Iterator<Item = Result<Value, ReadError>>,
    notes: &mut Notes,
) -> Result<Vec<Puzzle>, ReadError> {
    let mut puzzles = Vec::new();
    for value in values {
        let value = value.map_err(|error| error.in_puzzle(puzzles.len() + 1))?;
        for object in if let Content::List(objects) = &value.content { objects } else { std::slice::from_ref(&value) } {
            let number = puzzles.len() + 1;
            Limit::Puzzles.check(number, object.line)?;
            puzzles.push(puzzle(object, number, notes).map_err(|error| error.in_puzzle(number))?);
        }
    }
    Ok(puzzles)
}

fn puzzle(object: &Value, number: usize, notes: &mut Notes) -> Result<Puzzle, ReadError> {
    let is_in = |names: &[&str], key: &str| names.iter().any(|name| is_named(key, name));
    // `solutions` is a result in a line that `solve` wrote, and in any other a slip for `solution`.
    let is_result = |key: &str| is_in(&RESULTS, key) && (!is_named(key, "solutions") || object.get("status").is_some());
    object.account_for_fields(&FIELDS, |key, _| is_in(&RATINGS, key) || is_result(key), notes)?;
    notes.has_extras |= object.fields().iter().any(|(key, _)| !is_in(&FIELDS, key) && !is_in(&RATINGS, key));

    let stack = stack(object.get("stack").ok_or_else(|| ReadError::at(object.line, "it has no \"stack\""))?)?;
    let moves = object.get("moves").map(|moves| moves.number("\"moves\"")).transpose()?;
    let solution =
        object.get("solution").map(|list| list.list("\"solution\"")?.iter().map(swap).collect()).transpose()?;
    let mut puzzle =
        super::puzzle_of(number, stack, moves, solution, notes).map_err(|error| ReadError::at(object.line, error))?;
    if let Some(kind) = object.get("panel_attack_type") {
        let name = kind.text("\"panel_attack_type\"")?.to_owned();
        puzzle.panel_attack_type = name.try_into().map_err(|error| ReadError::at(kind.line, error))?;
    }
    Ok(puzzle.with_name(object.text_of("name")?).with_hint(object.text_of("hint")?))
}

/// Rows joined by `/`, or a list of them.
fn stack(value: &Value) -> Result<Stack, ReadError> {
    let stack = match &value.content {
        Content::List(rows) => {
            rows.iter().map(|row| row.text("a row")).collect::<Result<Vec<_>, _>>()?.join("/").parse()
        }
        _ => value.text("\"stack\"")?.parse(),
    };
    stack.map_err(|error| ReadError::at(value.line, error))
}

fn swap(value: &Value) -> Result<Move, ReadError> {
    let swap = match &value.content {
        Content::Text(text) => text.parse().map_err(|error| format!("{}: {error}", excerpt(text))),
        Content::List(pair) if let [column, row] = pair.as_slice() => {
            Move::checked(column.number("a column")?, row.number("a row")?)
        }
        _ => Err("a move must be two numbers, [column, row], or two cells, \"C0-D0\"".into()),
    };
    swap.map_err(|error| ReadError::at(value.line, error))
}

pub fn write(pack: &Pack, notes: &mut Notes) -> String {
    losses::note(pack, "JSON Lines", &[Part::Solutions, Part::PuzzleNames, Part::Hints, Part::ChainTypes], notes);
    pack.puzzles().map(|puzzle| serde_json::to_string(puzzle).expect("a puzzle is plain data") + "\n").collect()
}
