//! Packs and settings as text: RON, JSON Lines, Panel Attack files, plain text and share codes.
//!
//! Nothing here touches a file. [`read`] tells the formats apart by their content, and [`read_as`] is told.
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
mod losses;
mod notes;
mod panel_attack;
mod ron_pack;
mod settings;
mod share;
mod text;
mod tidy_ron;

pub use error::ReadError;
pub use settings::{read_settings, write_settings};
pub use share::{find_share_codes, is_share_code, share_code};

use crate::chain::{Move, Stack};
use crate::{Pack, Puzzle, PuzzleError, Set};
use decode::Syntax;
use notes::Notes;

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

/// A format that a pack can be read from and written in.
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
    /// A Panel Attack puzzle file, written as version 3: with the title as a set around the others, descriptions and
    /// hints. Older releases of that game do not load it.
    PanelAttack3,
    /// One [share code](share_code) to a line.
    ShareCodes,
}

/// A pack that was read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Loaded {
    /// The pack, which has at least one puzzle.
    pub pack: Pack,
    /// What the user should be told: all that was left out or plays differently here, and why.
    pub notes: Vec<String>,
    /// Whether the input also had comments, or the results of a command. The pack does not hold those, and they get no
    /// note, so ask before writing the pack over its source.
    pub has_extras: bool,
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

/// Reads a pack in any [`Format`]. [Share codes](share_code) are found in any text around them.
pub fn read(bytes: &[u8]) -> Result<Loaded, ReadError> {
    load(bytes, None)
}

/// Reads a pack that is known to be in this format, with no guess.
///
/// ```
/// use chainfall::formats::{self, Format};
///
/// let text = b"Mine (by: me)\n1\n11.1..";
/// assert!(formats::read(text).is_err(), "the title looks like RON");
/// assert_eq!(formats::read_as(text, Format::Text)?.pack.title, "Mine (by: me)");
/// # Ok::<(), formats::ReadError>(())
/// ```
pub fn read_as(bytes: &[u8], format: Format) -> Result<Loaded, ReadError> {
    load(bytes, Some(format))
}

fn load(bytes: &[u8], format: Option<Format>) -> Result<Loaded, ReadError> {
    let mut notes = Notes::default();
    let text = decode::text(bytes, &mut notes)?;
    let pack = match format {
        Some(Format::Text) => text::read(&text, false, &mut notes)?,
        Some(Format::ShareCodes) => share::read(&text, &mut notes)?,
        _ => read_by_start(&text, format, &mut notes)?,
    };
    let has_extras = notes.has_extras;
    let notes = notes.into_lines();
    if pack.puzzles().next().is_none() {
        let reasons: String = notes.iter().take(5).map(|note| format!("; {note}")).collect();
        return Err(ReadError::new(format!("there is no puzzle in it to play{reasons}")));
    }
    Ok(Loaded { pack, notes, has_extras })
}

fn read_by_start(text: &str, format: Option<Format>, notes: &mut Notes) -> Result<Pack, ReadError> {
    let wanted = format.map(|format| if format == Format::Ron { Syntax::Ron } else { Syntax::Json });
    let (start, above, body) = decode::find_start_of(text, wanted);
    let headings = text::headings(above)?;
    let mut pack = match (start, wanted) {
        (Syntax::Ron, _) => ron_pack::read(&body, notes)?,
        (Syntax::Json, _) => read_json(&body, format, notes)?,
        (Syntax::Text, None) => return text::read(text, share::codes_in(text).next().is_some(), notes),
        (Syntax::Text, Some(Syntax::Ron)) => return Err(ReadError::new("it is not RON, which starts with (")),
        (Syntax::Text, Some(_)) => return Err(ReadError::new("it is not JSON, which starts with { or [")),
    };
    for heading in headings {
        if pack.title.is_empty() {
            pack.title = decode::as_title(heading.text).into();
        } else {
            notes.skipped(heading.number, heading.text);
        }
    }
    notes.has_extras |= cursor::has_comments(text.strip_prefix(ron_pack::PREFACE).unwrap_or(text));
    Ok(pack)
}

/// The text of a file as people save it: in UTF-8, UTF-16 or Windows-1252, with any line endings and byte-order mark.
pub fn decode_text(bytes: &[u8]) -> Result<String, ReadError> {
    decode::text(bytes, &mut Notes::default())
}

fn read_json(text: &str, format: Option<Format>, notes: &mut Notes) -> Result<Pack, ReadError> {
    let mut values = json::Parser::new(text);
    let first = values.next().unwrap_or_else(|| Err(ReadError::new("it is empty")))?;
    if format.map_or_else(|| json_lines::is_its_start(&first), |format| format == Format::JsonLines) {
        return json_lines::read(std::iter::once(Ok(first)).chain(values), notes).map(Pack::of);
    }
    if let Some(extra) = values.next() {
        let message = format!("a Panel Attack file has nothing after its end, as on line {}", extra?.line);
        return Err(match format {
            Some(_) => ReadError::new(message),
            None => ReadError::at(first.line, "the first object has no \"stack\", so it is not JSON Lines")
                .and(format!("and {message}")),
        });
    }
    panel_attack::read(&first, notes)
}

/// The puzzle of a format that stores solutions. An empty solution is none.
fn puzzle_of(
    number: usize,
    stack: Stack,
    moves: Option<usize>,
    solution: Option<Vec<Move>>,
    notes: &mut Notes,
) -> Result<Puzzle, PuzzleError> {
    let length = solution.as_ref().map_or(0, Vec::len);
    let puzzle = Puzzle::new(stack, moves, solution.filter(|_| length > 0))?;
    if puzzle.solution().is_some_and(|kept| kept.len() < length) {
        notes.about(number, "a swap of two equal cells is no move, and is dropped from the solution");
    }
    Ok(puzzle)
}

/// Writes a pack. The same pack gives the same text on every machine.
pub fn write(pack: &Pack, format: Format) -> Written {
    let mut notes = Notes::default();
    let all = pack.puzzles().count();
    let (text, puzzles) = match format {
        Format::Ron => (ron_pack::write(pack), all),
        Format::JsonLines => (json_lines::write(pack, &mut notes), all),
        Format::PanelAttack => panel_attack::write(pack, panel_attack::Version::Two, &mut notes),
        Format::PanelAttack3 => panel_attack::write(pack, panel_attack::Version::Three, &mut notes),
        Format::Text => text::write(pack, &mut notes),
        Format::ShareCodes => (share::write(pack, &mut notes), all),
    };
    Written { text, puzzles, notes: notes.into_lines() }
}

impl Pack {
    /// The pack of a format that has no sets.
    fn of(puzzles: Vec<Puzzle>) -> Self {
        Self::new("", vec![Set::new("", None, puzzles)])
    }
}
