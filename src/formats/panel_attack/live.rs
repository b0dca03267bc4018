//! Reading a puzzle with all that the game knows of it.

use super::read::{our_symbols, rows_of};
use crate::chain::Move;
use crate::chain::bits::WIDTH;
use crate::formats::error::{ReadError, excerpt};
use crate::formats::json::{Content, Value};
use crate::live::{Goal, LiveFields, LivePuzzle, Recording};

pub(super) const FIELDS: [&str; 12] = [
    "Puzzle Type",
    "Moves",
    "Stack",
    "Help Description",
    "StartTiming",
    "Do Countdown",
    "Stop",
    "Shake",
    "CursorStartLeft",
    "GarbagePanelBuffer",
    "PanelBuffer",
    "Solution",
];

pub(super) fn puzzle(entry: &Value, stack: &str, moves: Option<usize>, kind: &str) -> Result<LivePuzzle, ReadError> {
    if Goal::named(kind).is_none() {
        return Err(ReadError::new(format!("its type {} is not moves, chain or clear", excerpt(kind))));
    }
    let frames = |field: &str| entry.get(field).map_or(Ok(0), |frames| frames.number(&format!("\"{field}\"")));
    let has_countdown = entry.get("Do Countdown").is_some_and(
        |given| matches!(&given.content, Content::Word(word) | Content::Text(word) if word.eq_ignore_ascii_case("true")),
    );
    let start = entry.text_of("StartTiming")?;
    let fields = LiveFields {
        goal: kind.into(),
        start: if start.is_empty() && has_countdown { "countdown" } else { start }.into(),
        cursor: entry.get("CursorStartLeft").map(cursor).transpose()?,
        stop: frames("Stop")?,
        shake: frames("Shake")?,
        garbage_rows: buffer(entry, "GarbagePanelBuffer")?,
        rising_rows: buffer(entry, "PanelBuffer")?,
    };
    let keys: Recording = entry.text_of("Solution")?.parse().map_err(ReadError::new)?;
    Ok(fields.puzzle(&rows_of(stack)?.join("/"), moves).map_err(ReadError::new)?.with_solution(keys))
}

/// The game counts from 1.
fn cursor(place: &Value) -> Result<Move, ReadError> {
    let index = |field: &str| place.get(field)?.number(field).ok()?.checked_sub(1);
    let place = index("Column").zip(index("Row")).and_then(|(column, row)| Move::new(column, row));
    place.ok_or_else(|| ReadError::new("its cursor needs a \"Column\" from 1 to 5 and a \"Row\" from 1 to 12"))
}

/// A buffer is read from its start, and stones fill its last row.
fn buffer(entry: &Value, field: &str) -> Result<Vec<String>, ReadError> {
    let symbols = our_symbols(entry.text_of(field)?, field)?;
    Ok(symbols.chunks(WIDTH).map(|row| format!("{:#<WIDTH$}", String::from_iter(row))).collect())
}
