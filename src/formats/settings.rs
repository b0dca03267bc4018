//! Settings files.

use std::fmt::Display;

use super::cursor::skip_blanks;
use super::decode::{self, Syntax};
use super::error::ReadError;
use super::tidy_ron;
use crate::generate::{Overrides, Settings};

/// Version 2 adds the style, and the settings after it.
const VERSION: usize = 2;
const FIELDS_IN_VERSION_1: usize = 8;

/// Reads a settings file. It may give any of the settings, and a `difficulty` to take the others from.
pub fn read_settings(bytes: &[u8]) -> Result<Overrides, ReadError> {
    let text = super::decode_text(bytes)?;
    match decode::find_start(&text) {
        (Syntax::Ron, _, body) => tidy_ron::read(&body, VERSION),
        (Syntax::Text, ..) if text.contains(':') && !skip_blanks(&text).is_empty() => {
            tidy_ron::read(&bracketed(&text), VERSION)
        }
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
    let field = |Field { name, value, meaning }| {
        let comment: String = meaning.lines().map(|line| format!("  // {line}\n")).collect();
        format!("\n{comment}  {name}: {value},\n")
    };
    format!(
        "// Chainfall settings, for: chainfall generate --settings FILE\n\
         // A range is \"3-5\", or one number. Any line may be left out.\n\
         (\n  version: {VERSION},\n{})\n",
        String::from_iter(fields(settings).map(field))
    )
}

/// The settings for a pack's origin. Those that version 1 lacks are left out while they ask for nothing.
pub(super) fn on_one_line(settings: &Settings) -> String {
    let first = fields(settings).into_iter().take(FIELDS_IN_VERSION_1);
    let written = first.chain(newer_fields(settings)).map(|Field { name, value, .. }| format!("{name}: {value}"));
    format!("({})", written.collect::<Vec<_>>().join(", "))
}

/// The oldest version of a pack that can hold these settings.
pub(super) fn version_for(settings: &Settings) -> usize {
    if newer_fields(settings).next().is_none() { 1 } else { 2 }
}

fn newer_fields(settings: &Settings) -> impl Iterator<Item = Field> {
    let beside_default = fields(settings).into_iter().zip(fields(&Settings::default())).skip(FIELDS_IN_VERSION_1);
    beside_default.filter(|(field, default)| field.value != default.value).map(|(field, _)| field)
}

struct Field {
    name: &'static str,
    value: String,
    meaning: String,
}

fn fields(settings: &Settings) -> [Field; 15] {
    fn quoted(value: impl Display) -> String {
        format!("\"{value}\"")
    }
    fn optional(value: Option<impl Display>) -> String {
        value.map_or("None".into(), quoted)
    }
    let field = |name: &'static str, value: String, meaning: &str| Field { name, value, meaning: meaning.into() };
    let Settings {
        count,
        moves,
        chain,
        colors,
        height,
        rating,
        unique,
        decoy,
        style,
        blocks,
        effort,
        technique,
        finish,
        stones,
        shape,
    } = *settings;
    [
        field("count", count.to_string(), &format!("Puzzles in a set ({}).", Settings::COUNT)),
        field("moves", quoted(moves), &format!("Moves to win ({}). Each number gets an equal share.", Settings::MOVES)),
        field("chain", quoted(chain), &format!("Steps in the chain ({}).", Settings::CHAIN)),
        field("colors", quoted(colors), &format!("Colours in the stack ({}).", Settings::COLORS)),
        field("height", quoted(height), &format!("Height of the tallest column ({}).", Settings::HEIGHT)),
        field(
            "rating",
            optional(rating),
            "Difficulty rating: about 10 a block, times 3 for each move after the first.\n\
             Set it to None, for any, if you change the moves, chain or colours.",
        ),
        field("unique", unique.to_string(), "Must all solutions make the same last move from the same stack?"),
        field("decoy", decoy.to_string(), "Must a one-move puzzle also have a wrong swap that clears?"),
        field(
            "style",
            quoted(style),
            "cascade, classic or spectacle. Each has its own sizes: see chainfall settings --style NAME.",
        ),
        field("blocks", quoted(blocks), &format!("Coloured blocks in the stack ({}).", Settings::BLOCKS)),
        field("effort", optional(effort), "About how many moves a person tries before winning, or None for any."),
        field("technique", optional(technique), "An idea that each solution uses, such as \"carry\", or None for any."),
        field(
            "finish",
            finish.to_string(),
            &format!("The fewest blocks that the last step clears ({}).", Settings::FINISH),
        ),
        field("stones", quoted(stones), &format!("Stones that matter to the solution ({}).", Settings::STONES)),
        field(
            "shape",
            optional(shape),
            "The outline: \"symmetric\", \"flat\", \"pyramid\", \"pillars\", \"1,2,3,3,2,1\", or None for any.",
        ),
    ]
}
