//! Settings files.

use super::cursor::skip_blanks;
use super::decode::{self, Syntax};
use super::error::ReadError;
use super::tidy_ron;
use crate::generate::settings::fields::Field;
use crate::generate::{Overrides, Settings, Span};

const VERSION: usize = 3;
/// A printed file is of this version unless it needs a newer one, so that more releases can read it.
const USUAL_VERSION: usize = 2;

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
    let version = version_for(settings).max(USUAL_VERSION);
    let field = |Field { name, written, meaning, limits, .. }| {
        let meaning = if limits == Span::ANY { format!("{meaning}.") } else { format!("{meaning} ({limits}).") };
        let comment: String = meaning.lines().map(|line| format!("  // {line}\n")).collect();
        format!("\n{comment}  {name}: {written},\n")
    };
    format!(
        "// Chainfall settings, for: chainfall generate --settings FILE\n\
         // A range is \"3-5\", or one number. Any line may be left out.\n\
         (\n  version: {version},\n{})\n",
        String::from_iter(settings.fields().into_iter().filter(|field| field.since <= version).map(field))
    )
}

/// The settings for a pack's origin.
pub(super) fn on_one_line(settings: &Settings) -> String {
    let written = needed_fields(settings).map(|Field { name, written, .. }| format!("{name}: {written}"));
    format!("({})", written.collect::<Vec<_>>().join(", "))
}

/// The oldest version, of a pack or of a settings file, that can hold these settings.
pub(super) fn version_for(settings: &Settings) -> usize {
    needed_fields(settings).map(|field| field.since).fold(1, usize::max)
}

/// The fields of version 1, and those newer ones that ask for something.
fn needed_fields(settings: &Settings) -> impl Iterator<Item = Field> {
    let when_left_out = Settings { effort: None, ..Settings::default() };
    let pairs = settings.fields().into_iter().zip(when_left_out.fields());
    pairs.filter(|(field, left_out)| field.since == 1 || field.written != left_out.written).map(|(field, _)| field)
}
