//! Settings files.

use super::cursor::skip_blanks;
use super::decode::{self, Start};
use super::error::ReadError;
use super::tidy_ron::{self, VERSION};
use crate::generate::{Overrides, Settings};

/// Reads a settings file. It may give any of the settings, and a `difficulty` to take the others from.
pub fn read_settings(bytes: &[u8]) -> Result<Overrides, ReadError> {
    let text = super::decode_text(bytes)?;
    match decode::find_start(&text) {
        (Start::Ron, _, body) => tidy_ron::read(&body),
        (Start::Text, ..) if text.contains(':') && !skip_blanks(&text).is_empty() => tidy_ron::read(&bracketed(&text)),
        _ => Err(ReadError::new("it is not a settings file, which looks like (moves: 3-4, chain: 6)")),
    }
}

/// Bare `name: value` lines as a struct, with a title above them left out.
fn bracketed(text: &str) -> String {
    let title = text.lines().take_while(|line| !line.contains([':', '=', '/'])).count();
    let fields: Vec<&str> = text.lines().skip(title).collect();
    format!("({}{}\n)", "\n".repeat(title), fields.join("\n"))
}

/// Settings as a file to edit, with a comment on each.
pub fn write_settings(settings: &Settings) -> String {
    let field = |(name, value, comment): (&str, String, String)| {
        let comment: String = comment.lines().map(|line| format!("  // {line}\n")).collect();
        format!("\n{comment}  {name}: {value},\n")
    };
    format!(
        "// Chainfall settings, for: chainfall generate --settings FILE\n\
         // A range is \"3-5\", or one number. Any line may be left out.\n\
         (\n  version: {VERSION},\n{})\n",
        String::from_iter(fields(settings).map(field))
    )
}

pub(super) fn on_one_line(settings: &Settings) -> String {
    format!("({})", fields(settings).map(|(name, value, _)| format!("{name}: {value}")).join(", "))
}

/// Each field's name, value and meaning.
fn fields(settings: &Settings) -> [(&'static str, String, String); 8] {
    let Settings { count, moves, chain, colors, height, rating, unique, decoy } = settings;
    let rating = rating.map_or("None".into(), |range| format!("\"{range}\""));
    [
        ("count", count.to_string(), format!("Puzzles in a set ({}).", Settings::COUNT)),
        (
            "moves",
            format!("\"{moves}\""),
            format!("Moves to win ({}). Each number gets an equal share.", Settings::MOVES),
        ),
        ("chain", format!("\"{chain}\""), format!("Steps in the chain ({}).", Settings::CHAIN)),
        ("colors", format!("\"{colors}\""), format!("Colours in the stack ({}).", Settings::COLORS)),
        ("height", format!("\"{height}\""), format!("Height of the tallest column ({}).", Settings::HEIGHT)),
        (
            "rating",
            rating,
            "Difficulty rating: about 10 a block, times 3 for each move after the first.\n\
             Set it to None, for any, if you change the moves, chain or colours."
                .into(),
        ),
        ("unique", unique.to_string(), "Must all solutions make the same last move from the same stack?".into()),
        ("decoy", decoy.to_string(), "Must a one-move puzzle also have a wrong swap that clears?".into()),
    ]
}
