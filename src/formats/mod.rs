//! Packs and settings as text: RON, JSON Lines, Panel Attack files, plain text and share codes.
//!
//! Nothing here touches a file. [`read`] tells the formats apart by their content.
//!
//! ```
//! use chainfall::formats::{self, Format};
//!
//! let pack = formats::read(br#"(title: "Mine", puzzles: [(stack: ["...2..", "11.122"], moves: 1)])"#)?.pack;
//! assert_eq!(pack.puzzles().count(), 1);
//! assert_eq!(formats::write(&pack, Format::JsonLines).text, "{\"stack\":\"...2../11.122\",\"moves\":1}\n");
//! # Ok::<(), formats::ReadError>(())
//! ```

mod cursor;
mod decode;
mod error;
mod json;
mod json_lines;
mod panel_attack;
mod ron_pack;
mod settings;
mod share;
mod text;
mod tidy_ron;

pub use error::ReadError;
pub use settings::{read_settings, write_settings};
pub use share::{is_share_code, share_code};

use crate::{Pack, Puzzle, Set};
use decode::Start;

/// The largest input that is read, in bytes.
pub const MAX_BYTES: usize = 64 << 20;
/// The most puzzles in a pack that is read.
pub const MAX_PUZZLES: usize = 100_000;
/// The deepest nesting of brackets.
const MAX_DEPTH: usize = 32;
/// The longest string, in bytes.
const MAX_STRING: usize = 10_000;
/// The most values in one JSON document, which is held whole. A Panel Attack file of the most puzzles has fewer.
const MAX_VALUES: usize = 15 * MAX_PUZZLES;

/// A format that a pack can be written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Chainfall's own, which holds everything.
    Ron,
    /// One JSON object for each puzzle.
    JsonLines,
    /// A Panel Attack puzzle file. Versions 1 to 3 are read, and version 2 is written.
    PanelAttack,
    /// A move limit and rows of letters.
    Text,
}

/// A pack that was read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Loaded {
    /// The pack, which has at least one puzzle.
    pub pack: Pack,
    /// What the user should be told: each puzzle that was left out or plays differently here, and why.
    pub notes: Vec<String>,
}

/// A pack that was written.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Written {
    /// The file's content.
    pub text: String,
    /// How many of the puzzles it holds.
    pub puzzles: usize,
    /// What the user should be told: all that the format could not hold.
    pub notes: Vec<String>,
}

/// Reads a pack in any [`Format`], or a list of [share codes](share_code).
pub fn read(bytes: &[u8]) -> Result<Loaded, ReadError> {
    let mut notes = Vec::new();
    let text = decode::text(bytes, &mut notes)?;
    let (start, heading, body) = decode::find_start(&text);
    let mut pack = match start {
        Start::Ron => ron_pack::read(&body)?,
        Start::Json => read_json(&body, &mut notes)?,
        Start::ShareCode => Pack::of(share::read(&body)?),
        Start::Text => text::read(&text)?,
    };
    if pack.puzzles().next().is_none() {
        let reasons: String = notes.iter().take(5).map(|note| format!("; {note}")).collect();
        return Err(ReadError::new(format!("there is no puzzle in it to play{reasons}")));
    }
    if pack.title.is_empty() {
        pack.title = heading.to_owned();
    }
    Ok(Loaded { pack, notes })
}

/// The text of a file as people save it: in UTF-8, UTF-16 or Windows-1252, with any line endings and byte-order mark.
pub fn decode_text(bytes: &[u8]) -> Result<String, ReadError> {
    decode::text(bytes, &mut Vec::new())
}

fn read_json(text: &str, notes: &mut Vec<String>) -> Result<Pack, ReadError> {
    let mut values = json::Parser::new(text);
    let first = values.next().unwrap_or_else(|| Err(ReadError::new("it is empty")))?;
    if json_lines::is_its_start(&first) {
        return json_lines::read(std::iter::once(Ok(first)).chain(values)).map(Pack::of);
    }
    if let Some(extra) = values.next() {
        return Err(ReadError::at(first.line, "the first object has no \"stack\", so it is not JSON Lines")
            .and(format!("and a Panel Attack file has nothing after its end, as on line {}", extra?.line)));
    }
    panel_attack::read(&first, notes)
}

/// Writes a pack. The same pack gives the same text on every machine.
pub fn write(pack: &Pack, format: Format) -> Written {
    match format {
        Format::Ron => Written { text: ron_pack::write(pack), puzzles: pack.puzzles().count(), notes: Vec::new() },
        Format::JsonLines => json_lines::write(pack),
        Format::PanelAttack => panel_attack::write(pack),
        Format::Text => text::write(pack),
    }
}

impl Pack {
    /// The pack of a format that has no sets.
    fn of(puzzles: Vec<Puzzle>) -> Self {
        Self::new("", vec![Set::new("", None, puzzles)])
    }

    /// A note on which of its parts a format has no place for, if it has any of those.
    fn note_on_losses(&self, format: &str, holds_set_names: bool, holds_solutions: bool) -> Option<String> {
        let parts = [
            ("the title", !self.title.is_empty()),
            (
                "set names",
                !holds_set_names && (self.sets.len() > 1 || self.sets.iter().any(|set| !set.name.is_empty())),
            ),
            ("seeds and settings", self.sets.iter().any(|set| set.origin.is_some())),
            ("solutions", !holds_solutions && self.puzzles().any(|puzzle| puzzle.solution().is_some())),
        ];
        let lost: Vec<&str> = parts.into_iter().filter_map(|(part, lost)| lost.then_some(part)).collect();
        (!lost.is_empty()).then(|| format!("{format} has no place for: {}", lost.join(", ")))
    }
}
