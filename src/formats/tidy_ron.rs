//! RON as people type it, made into RON that the `ron` crate reads.
//!
//! It mends letter case, ranges and text without quotes, commas missing at the end of a line, `#` comments, and
//! names before brackets. Every token stays on its line, so that errors point at the user's own text. The limits are
//! checked on the way, before anything is built.

use ron::error::{Error, SpannedError};
use ron::extensions::Extensions;
use serde::de::DeserializeOwned;

use super::cursor::Cursor;
use super::error::{Limit, ReadError};

/// Reads a struct. A `version` field at its top is checked first, and `T` never sees it.
pub(super) fn read<T: DeserializeOwned>(text: &str, newest_version: usize) -> Result<T, ReadError> {
    let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
    options.from_str(&tidy(text, newest_version)?).map_err(explain)
}

/// A string as RON writes it.
pub(super) fn quoted(text: &str) -> String {
    ron::to_string(text).expect("a string is plain data")
}

fn explain(error: SpannedError) -> ReadError {
    let message = match error.code {
        Error::NoSuchStructField { expected, found, .. } => {
            format!("there is no field named `{found}`: the fields here are {}", expected.join(", "))
        }
        Error::MissingStructField { field, .. } => format!("the field `{field}` is missing"),
        Error::DuplicateStructField { field, .. } => format!("the field `{field}` is given twice"),
        Error::Eof => "the file ends too soon".into(),
        other => other.to_string(),
    };
    ReadError::at(error.span.end.line, message)
}

struct Tidier<'a> {
    cursor: Cursor<'a>,
    out: String,
    /// The line that `out` ends on.
    line: usize,
    /// The line of each bracket that is open.
    open: Vec<usize>,
    /// Whether `out` ends with a whole value.
    after_value: bool,
    /// Whether the next value is the user's own text, such as a title.
    wants_text: bool,
    stacks: usize,
    sets: usize,
    newest_version: usize,
}

fn tidy(text: &str, newest_version: usize) -> Result<String, ReadError> {
    let out = String::with_capacity(text.len());
    let mut tidier = Tidier {
        cursor: Cursor::new(text),
        out,
        line: 1,
        open: Vec::new(),
        after_value: false,
        wants_text: false,
        stacks: 0,
        sets: 0,
        newest_version,
    };
    while let Some(next) = tidier.cursor.peek() {
        tidier.token(next)?;
    }
    match tidier.open.last() {
        Some(&line) => Err(ReadError::at(line, "a bracket opens here and is never closed")),
        None => Ok(tidier.out),
    }
}

impl<'a> Tidier<'a> {
    fn token(&mut self, next: char) -> Result<(), ReadError> {
        let line = self.cursor.line;
        if self.after_value && line > self.line && !self.open.is_empty() && !",:)]}".contains(next) {
            self.out.push(',');
        }
        self.out.extend(std::iter::repeat_n('\n', line - self.line));
        self.line = line;
        self.after_value = !",:([{".contains(next);
        let wants_text = next != ':' && std::mem::take(&mut self.wants_text);
        match next {
            '/' if self.cursor.rest.starts_with("/*") => {
                return Err(ReadError::at(line, "a comment starts here and is never closed"));
            }
            _ if let Some(raw) = self.raw_string()? => {
                Limit::String.check(raw.len(), self.line)?;
                self.out += &quoted(raw);
            }
            _ if wants_text && next.is_alphanumeric() => self.bare_text()?,
            '"' => {
                let string = self.cursor.take_string()?;
                self.out += string;
                self.line = self.cursor.line;
            }
            '0'..='9' => self.number_or_range()?,
            _ if next.is_alphabetic() || next == '_' => self.word()?,
            '“' | '”' | '‘' | '’' | '\'' => {
                return Err(ReadError::at(line, format!("use \" for quotes, not {next}")));
            }
            _ => {
                match next {
                    '(' | '[' | '{' => self.open.push(line),
                    ')' | ']' | '}' => drop(self.open.pop()),
                    _ => {}
                }
                self.out += self.cursor.take(next.len_utf8());
            }
        }
        Limit::Depth.check(self.open.len(), line)
    }

    fn number_or_range(&mut self) -> Result<(), ReadError> {
        let written = self.cursor.take_while(|c| c.is_ascii_digit() || " \t_.=-–—−…toTO".contains(c)).trim_end();
        Limit::String.check(written.len(), self.line)?;
        if written.bytes().all(|byte| byte.is_ascii_digit() || byte == b'_') {
            self.out += written;
        } else {
            self.out.extend(["\"", written, "\""]);
        }
        Ok(())
    }

    /// Text with no quotes is taken as it stands, up to the end of its line or a mark that means something in RON.
    fn bare_text(&mut self) -> Result<(), ReadError> {
        let text = self.cursor.take_while(|c| !"\n,:()[]{}\"/".contains(c)).trim_end();
        Limit::String.check(text.len(), self.line)?;
        self.out += &quoted(text);
        Ok(())
    }

    fn word(&mut self) -> Result<(), ReadError> {
        let word = self.cursor.take_while(|c| c.is_alphanumeric() || c == '_');
        Limit::String.check(word.len(), self.line)?;
        let word = word.to_lowercase();
        match (word.as_str(), self.cursor.peek()) {
            ("version", Some(':')) if self.open.len() == 1 => self.version()?,
            (field, Some(':')) => {
                self.stacks += usize::from(matches!(field, "stack" | "rows"));
                Limit::Puzzles.check(self.stacks, self.line)?;
                self.sets += usize::from(field == "puzzles");
                Limit::Sets.check(self.sets, self.line)?;
                self.wants_text = matches!(field, "title" | "author" | "description" | "name" | "hint");
                self.out += field;
            }
            ("some", _) => {
                self.out += "Some";
                self.after_value = false;
            }
            ("none", _) => self.out += "None",
            ("true" | "yes", _) => self.out += "true",
            ("false" | "no", _) => self.out += "false",
            (_struct_name, Some('(')) => self.after_value = false,
            (value, _) => self.out.extend(["\"", value, "\""]),
        }
        Ok(())
    }

    /// The inside of `r"..."` or `r#"..."#`, if one starts here.
    fn raw_string(&mut self) -> Result<Option<&'a str>, ReadError> {
        let Some(marks) = self.cursor.rest.strip_prefix('r') else { return Ok(None) };
        let hashes = marks.bytes().take(u8::MAX.into()).take_while(|&byte| byte == b'#').count();
        let Some(rest) = marks[hashes..].strip_prefix('"') else { return Ok(None) };
        let unclosed = || ReadError::at(self.line, "a string starts here and has no closing quote");
        let (inside, after) = rest.split_once(&format!("\"{}", &marks[..hashes])).ok_or_else(unclosed)?;
        self.cursor.take(self.cursor.rest.len() - after.len());
        Ok(Some(inside))
    }

    fn version(&mut self) -> Result<(), ReadError> {
        self.cursor.take(1);
        self.cursor.peek();
        let version = self.cursor.take_while(|c| c.is_ascii_digit()).parse();
        if self.cursor.peek() == Some(',') {
            self.cursor.take(1);
        }
        self.after_value = false;
        let newest = self.newest_version;
        let message = match version {
            Ok(0) | Err(_) => format!("the format version must be a number, such as {newest}"),
            Ok(known) if known <= newest => return Ok(()),
            Ok(newer) => {
                format!("format version {newer} is newer than this Chainfall reads ({newest}): please update")
            }
        };
        Err(ReadError::at(self.line, message))
    }
}
