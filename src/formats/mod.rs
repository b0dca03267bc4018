//! Packs and settings as text: RON, JSON Lines, Panel Attack files, plain text and share codes.
//!
//! Nothing here touches a file. [`read`] tells the formats apart by their content, and [`read_as`] is told. Both give
//! ordinary puzzles. [`read_mixed`] and [`write_mixed`] take [live](crate::live) ones as well.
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
pub use share::{MAX_CODE_LETTERS, code_of, find_share_codes, find_shared_packs, is_share_code, share_code};

use crate::puzzle::StoredPuzzle;
use crate::{AnyPuzzle, MixedPack, Pack, PackOf, Puzzle, SetOf};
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
    /// A Panel Attack puzzle file, written as version 3: with the title as a set around the others, descriptions,
    /// hints, solutions and all of a live puzzle. Older releases of that game do not load it.
    PanelAttack3,
    /// One [share code](share_code) to a line.
    ShareCodes,
    /// One share code for the whole pack, with its words but no solutions. Past [`MAX_CODE_LETTERS`], none is written.
    PackCode,
}

impl Format {
    /// The oldest version of Panel Attack's files that holds all of this pack's live puzzles and nested sets.
    pub fn panel_attack_for(pack: &MixedPack) -> Self {
        if losses::needs_panel_attack_3(pack) { Self::PanelAttack3 } else { Self::PanelAttack }
    }
}

/// Which puzzles a reader is asked for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Kinds {
    Ordinary,
    Both,
}

/// A pack of ordinary puzzles that was read.
pub type Loaded = LoadedOf<Puzzle>;

/// A pack that was read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LoadedOf<P> {
    /// The pack, which has at least one puzzle.
    pub pack: PackOf<P>,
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
///
/// A live puzzle is read as an ordinary one if its stack can be that of one, and is left out if not. Both get a note.
pub fn read(bytes: &[u8]) -> Result<Loaded, ReadError> {
    load_ordinary(bytes, None)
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
    load_ordinary(bytes, Some(format))
}

/// Reads a pack with its live puzzles. Without a format, it is told by the content.
///
/// ```
/// let text = br#"(puzzles: [(stack: "11.1.."), (stack: "[===]./11.1..", goal: clear)])"#;
/// let pack = chainfall::formats::read_mixed(text, None)?.pack;
/// assert_eq!(Vec::from_iter(pack.puzzles().map(|puzzle| puzzle.as_live().is_some())), [false, true]);
/// # Ok::<(), chainfall::formats::ReadError>(())
/// ```
pub fn read_mixed(bytes: &[u8], format: Option<Format>) -> Result<LoadedOf<AnyPuzzle>, ReadError> {
    let mut notes = Notes::default();
    loaded(load(bytes, format, Kinds::Both, &mut notes)?, notes)
}

fn load_ordinary(bytes: &[u8], format: Option<Format>) -> Result<Loaded, ReadError> {
    let mut notes = Notes::default();
    let pack = load(bytes, format, Kinds::Ordinary, &mut notes)?;
    loaded(ordinary_part(&pack, &mut notes), notes)
}

fn ordinary_part(pack: &MixedPack, notes: &mut Notes) -> Pack {
    let mut number = 0;
    pack.filter_map(|puzzle| {
        number += 1;
        let ordinary = puzzle.clone().into_ordinary();
        match (puzzle, &ordinary) {
            (AnyPuzzle::Ordinary(_), _) => {}
            (_, Some(_)) => notes.about(number, "live, but taken here as ordinary, with no move during a chain"),
            (_, None) => notes.about(number, "left out here, since it can only be played live"),
        }
        ordinary
    })
}

fn load(bytes: &[u8], format: Option<Format>, kinds: Kinds, notes: &mut Notes) -> Result<MixedPack, ReadError> {
    let text = decode::text(bytes, notes)?;
    match format {
        Some(Format::Text) => Ok((&text::read(&text, false, notes)?).into()),
        Some(Format::ShareCodes | Format::PackCode) => share::read(&text, notes),
        _ => read_by_start(&text, format, kinds, notes),
    }
}

fn loaded<P>(pack: PackOf<P>, notes: Notes) -> Result<LoadedOf<P>, ReadError> {
    let has_extras = notes.has_extras;
    let notes = notes.into_lines();
    if pack.puzzles().next().is_none() {
        let reasons: String = notes.iter().take(5).map(|note| format!("; {note}")).collect();
        return Err(ReadError::new(format!("there is no puzzle in it to play{reasons}")));
    }
    Ok(LoadedOf { pack, notes, has_extras })
}

fn read_by_start(text: &str, format: Option<Format>, kinds: Kinds, notes: &mut Notes) -> Result<MixedPack, ReadError> {
    let wanted = format.map(|format| if format == Format::Ron { Syntax::Ron } else { Syntax::Json });
    let (start, above, body) = decode::find_start_of(text, wanted);
    let headings = text::headings(above)?;
    let mut pack = match (start, wanted) {
        (Syntax::Ron, _) => ron_pack::read(&body, notes)?,
        (Syntax::Json, _) => read_json(&body, format, kinds, notes)?,
        (Syntax::Text, None) if share::has_pack_code(text) => return share::read(text, notes),
        (Syntax::Text, None) => return Ok((&text::read(text, share::codes_in(text).next().is_some(), notes)?).into()),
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

/// Reads plain text whose stacks may hold matches, as a sketch to be [repaired](crate::workshop::repair) may.
///
/// ```
/// let drafts = chainfall::formats::read_drafts(b"2\n1112..")?;
/// assert_eq!((drafts[0].to_string().as_str(), drafts[0].moves()), ("1112..", 2));
/// # Ok::<(), chainfall::formats::ReadError>(())
/// ```
pub fn read_drafts(bytes: &[u8]) -> Result<Vec<crate::workshop::Draft>, ReadError> {
    text::read_drafts(&decode_text(bytes)?, &mut Notes::default())
}

/// The text of a file as people save it: in UTF-8, UTF-16 or Windows-1252, with any line endings and byte-order mark.
pub fn decode_text(bytes: &[u8]) -> Result<String, ReadError> {
    decode::text(bytes, &mut Notes::default())
}

fn read_json(text: &str, format: Option<Format>, kinds: Kinds, notes: &mut Notes) -> Result<MixedPack, ReadError> {
    let mut values = json::Parser::new(text);
    let first = values.next().unwrap_or_else(|| Err(ReadError::new("it is empty")))?;
    if format.map_or_else(|| json_lines::is_its_start(&first), |format| format == Format::JsonLines) {
        return json_lines::read(std::iter::once(Ok(first)).chain(values), notes).map(MixedPack::of);
    }
    if let Some(extra) = values.next() {
        let message = format!("a Panel Attack file has nothing after its end, as on line {}", extra?.line);
        return Err(match format {
            Some(_) => ReadError::new(message),
            None => ReadError::at(first.line, "the first object has no \"stack\", so it is not JSON Lines")
                .and(format!("and {message}")),
        });
    }
    panel_attack::read(&first, kinds, notes)
}

/// The puzzle of a format that stores solutions. An empty solution is none.
fn puzzle_of(number: usize, mut stored: StoredPuzzle, notes: &mut Notes) -> Result<AnyPuzzle, String> {
    stored.solution.take_if(|solution| solution.is_empty());
    let length = stored.solution.as_ref().map_or(0, Vec::len);
    let puzzle = stored.checked()?;
    if puzzle.as_ordinary().and_then(Puzzle::solution).is_some_and(|kept| kept.len() < length) {
        notes.about(number, "a swap of two equal cells is no move, and is dropped from the solution");
    }
    Ok(puzzle)
}

/// Writes a pack. The same pack gives the same text on every machine.
pub fn write(pack: &Pack, format: Format) -> Written {
    write_mixed(&pack.into(), format)
}

/// The same as [`write()`], for a pack that may have live puzzles.
pub fn write_mixed(pack: &MixedPack, format: Format) -> Written {
    let mut notes = Notes::default();
    let all = pack.puzzles().count();
    let (text, puzzles) = match format {
        Format::Ron => (ron_pack::write(pack), all),
        Format::JsonLines => (json_lines::write(pack, &mut notes), all),
        Format::PanelAttack => panel_attack::write(pack, panel_attack::Version::Two, &mut notes),
        Format::PanelAttack3 => panel_attack::write(pack, panel_attack::Version::Three, &mut notes),
        Format::Text => text::write(pack, &mut notes),
        Format::PackCode => share::write_one(pack, &mut notes),
        Format::ShareCodes => (share::write(pack, &mut notes), all),
    };
    Written { text, puzzles, notes: notes.into_lines() }
}

impl<P> PackOf<P> {
    /// The pack of a format that has no sets.
    fn of(puzzles: Vec<P>) -> Self {
        Self::new("", vec![SetOf::new("", None, puzzles)])
    }
}
