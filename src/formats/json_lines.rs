//! One JSON object for each puzzle.

use super::error::{Limit, ReadError, excerpt};
use super::json::{Content, Value, is_named};
use super::losses::{self, Part};
use super::notes::Notes;
use crate::chain::Move;
use crate::puzzle::StoredPuzzle;
use crate::{AnyPuzzle, MixedPack};

const FIELDS: [&str; 14] = [
    "stack",
    "moves",
    "solution",
    "name",
    "hint",
    "panel_attack_type",
    "goal",
    "start",
    "cursor",
    "stop",
    "shake",
    "garbage_rows",
    "rising_rows",
    "keys",
];
/// These follow from the others, and are written again.
const RATINGS: [&str; 3] = ["clears", "difficulty", "coolness"];
/// What commands add to a line. It is worked out afresh, so that one command can feed another with no note.
const RESULTS: &[&str] = &[
    "steps",
    "skills",
    "outcome",
    "frames",
    "matches",
    "swaps",
    "slack",
    "timing",
    "live_shortcut",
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
pub(super) fn is_its_start(value: &Value) -> bool {
    matches!(value.content, Content::List(_)) || value.get("stack").is_some()
}

pub(super) fn read(
    values: impl Iterator<Item = Result<Value, ReadError>>,
    notes: &mut Notes,
) -> Result<Vec<AnyPuzzle>, ReadError> {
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

fn puzzle(object: &Value, number: usize, notes: &mut Notes) -> Result<AnyPuzzle, ReadError> {
    let is_in = |names: &[&str], key: &str| names.iter().any(|name| is_named(key, name));
    // `solutions` is a result in a line that `solve` wrote, and in any other a slip for `solution`.
    let is_result = |key: &str| is_in(RESULTS, key) && (!is_named(key, "solutions") || object.get("status").is_some());
    object.account_for_fields(&FIELDS, |key, _| is_in(&RATINGS, key) || is_result(key), notes)?;
    notes.has_extras |= object.fields().iter().any(|(key, _)| !is_in(&FIELDS, key) && !is_in(&RATINGS, key));

    let whole = |field: &str| object.get(field).map(|value| value.number(&format!("\"{field}\""))).transpose();
    let rows_of = |field: &str| object.get(field).map_or(Ok(Vec::new()), |value| rows(value, field));
    let swaps = |list: &Value| list.list("\"solution\"")?.iter().map(swap).collect();
    let keys = |keys: &Value| keys.text("\"keys\"")?.parse().map_err(|error| ReadError::at(keys.line, error));
    let kind = |kind: &Value| {
        kind.text("\"panel_attack_type\"")?.to_owned().try_into().map_err(|error| ReadError::at(kind.line, error))
    };
    let stack = object.get("stack").ok_or_else(|| ReadError::at(object.line, "it has no \"stack\""))?;
    let stored = StoredPuzzle {
        stack: rows(stack, "stack")?.join("/"),
        moves: whole("moves")?,
        solution: object.get("solution").map(swaps).transpose()?,
        goal: object.text_of("goal")?.into(),
        start: object.text_of("start")?.into(),
        cursor: object.get("cursor").map(swap).transpose()?,
        stop: whole("stop")?.unwrap_or(0),
        shake: whole("shake")?.unwrap_or(0),
        garbage_rows: rows_of("garbage_rows")?,
        rising_rows: rows_of("rising_rows")?,
        keys: object.get("keys").map(keys).transpose()?,
        name: object.text_of("name")?.into(),
        hint: object.text_of("hint")?.into(),
        panel_attack_type: object.get("panel_attack_type").map(kind).transpose()?.unwrap_or_default(),
        ..StoredPuzzle::default()
    };
    super::puzzle_of(number, stored, notes).map_err(|error| ReadError::at(stack.line, error))
}

/// Rows joined by `/`, or a list of them.
fn rows(value: &Value, field: &str) -> Result<Vec<String>, ReadError> {
    match &value.content {
        Content::List(rows) => rows.iter().map(|row| Ok(row.text("a row")?.into())).collect(),
        _ => Ok(value.text(&format!("\"{field}\""))?.split('/').map(String::from).collect()),
    }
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

pub(super) fn write(pack: &MixedPack, notes: &mut Notes) -> String {
    let holds = [Part::Solutions, Part::Keys, Part::LiveDetails, Part::PuzzleNames, Part::Hints, Part::ChainTypes];
    losses::note(pack, "JSON Lines", &holds, notes);
    pack.puzzles().map(|puzzle| serde_json::to_string(puzzle).expect("a puzzle is plain data") + "\n").collect()
}
