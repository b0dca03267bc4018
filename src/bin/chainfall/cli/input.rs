//! From a `FILE` argument to puzzles.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use chainfall::chain::Stack;
use chainfall::formats::{self, Format, LoadedOf, ReadError};
use chainfall::{AnyPuzzle, Numbers, PackOf, Puzzle};

use super::format_name::FormatName;
use super::terminal;

#[derive(clap::Args)]
pub struct Reading {
    /// The format of the input: ron, jsonl, panel-attack, text or codes [default: told by its content]
    #[arg(long, value_enum, ignore_case = true, value_name = "FORMAT", hide_possible_values = true)]
    from: Option<FormatName>,
}

/// A pack, or some puzzles of it.
#[derive(clap::Args)]
pub struct Selection {
    /// A pack in any format, a share code, a stack, or - for standard input
    #[arg(value_name = "FILE")]
    pub file: PathBuf,
    /// Only these puzzles, such as 3 or 1,3,5-9, counted from 1 through the whole pack
    #[arg(long, value_name = "LIST")]
    pub puzzle: Option<Numbers>,
    #[command(flatten)]
    reading: Reading,
}

/// A puzzle, and where it stands in its pack.
pub struct Numbered<'a, P = Puzzle> {
    pub number: usize,
    pub puzzle: &'a P,
    /// The name of its set, if the puzzle chosen before it is of another.
    pub opens_set: Option<&'a str>,
}

/// What a command reads: ordinary puzzles alone, or live ones too.
pub trait Kind: Sized + Sync {
    fn read(bytes: &[u8], format: Option<Format>) -> Result<LoadedOf<Self>, ReadError>;
}

impl Kind for Puzzle {
    fn read(bytes: &[u8], format: Option<Format>) -> Result<LoadedOf<Self>, ReadError> {
        format.map_or_else(|| formats::read(bytes), |format| formats::read_as(bytes, format))
    }
}

impl Kind for AnyPuzzle {
    fn read(bytes: &[u8], format: Option<Format>) -> Result<LoadedOf<Self>, ReadError> {
        formats::read_mixed(bytes, format)
    }
}

impl Selection {
    pub fn load<P: Kind>(&self) -> Result<PackOf<P>> {
        self.load_or(|_| None)
    }

    /// The same, but `rescue` may make a pack of bytes that cannot be read as one.
    pub fn load_or<P: Kind>(&self, rescue: impl FnOnce(&[u8]) -> Option<PackOf<P>>) -> Result<PackOf<P>> {
        let pack = read_with(&self.file, |bytes| {
            let loaded = self.reading.read(bytes).inspect(|loaded| terminal::tell_notes(&loaded.notes));
            loaded.map(|loaded| loaded.pack).or_else(|error| rescue(bytes).ok_or(error))
        })?;
        numbers_in(self.puzzle.as_ref(), &pack)?;
        Ok(pack)
    }

    /// The chosen puzzles of the pack that [`Selection::load`] gave, in the order in which they were named.
    pub fn chosen<'a, P>(&self, pack: &'a PackOf<P>) -> Vec<Numbered<'a, P>> {
        let sets = pack.sets.iter().enumerate();
        let all: Vec<_> = sets.flat_map(|(index, set)| set.puzzles.iter().map(move |puzzle| (index, puzzle))).collect();
        let mut last_set = None;
        let entry = |number: usize| {
            let (set, puzzle) = all[number - 1];
            let opens_set = (last_set.replace(set) != Some(set)).then_some(pack.sets[set].name.as_str());
            Numbered { number, puzzle, opens_set }
        };
        numbers_in(self.puzzle.as_ref(), pack).unwrap_or_default().into_iter().map(entry).collect()
    }
}

/// The numbers of the puzzles that a list chooses. With no list, that is all.
pub fn numbers_in<P>(list: Option<&Numbers>, pack: &PackOf<P>) -> Result<Vec<usize>> {
    let puzzles = pack.puzzles().count();
    Ok(list.map_or_else(|| Ok((1..=puzzles).collect()), |list| list.among(puzzles))?)
}

impl Reading {
    /// Reads a pack, and tells the user what was left out of it.
    pub fn load<P: Kind>(&self, file: &Path) -> Result<LoadedOf<P>> {
        let loaded = self.load_quietly(file)?;
        terminal::tell_notes(&loaded.notes);
        Ok(loaded)
    }

    pub fn load_quietly<P: Kind>(&self, file: &Path) -> Result<LoadedOf<P>> {
        read_with(file, |bytes| self.read(bytes))
    }

    fn read<P: Kind>(&self, bytes: &[u8]) -> Result<LoadedOf<P>, ReadError> {
        P::read(bytes, self.from.map(Format::from))
    }
}

/// Reads a file, or the argument itself if that is a share code or a stack.
fn read_with<T>(file: &Path, read: impl FnOnce(&[u8]) -> Result<T, ReadError>) -> Result<T> {
    match file.to_str().filter(|_| !file.exists()) {
        Some(text) if !formats::find_share_codes(text).is_empty() => Ok(read(text.as_bytes())?),
        Some(text) if looks_like_a_stack(text) => {
            read(text.as_bytes()).with_context(|| format!("{text} is neither a file nor a stack"))
        }
        _ => read(&bytes(file)?).with_context(|| name(file)),
    }
}

/// Whether an argument is more likely a stack, if perhaps a mistyped one, than the name of a missing file.
fn looks_like_a_stack(text: &str) -> bool {
    let rows = text.trim().trim_end_matches('/').split(['/', '\n']).map(|row| row.replace(' ', ""));
    let is_near_width = rows.clone().all(|row| row.len().abs_diff(Stack::WIDTH) <= 2);
    let is_of = |letters: bool| {
        text.chars().all(|c| c.is_ascii_digit() || "./#_ \n".contains(c) || letters && c.is_ascii_alphabetic())
    };
    let in_digits = is_of(false) && text.contains(|c: char| c.is_ascii_digit() || c == '#');
    in_digits && (is_near_width || rows.count() > 1) || is_of(true) && is_near_width && text.contains("..")
}

/// A file's content, or as much of it as shows that it is too large.
pub fn bytes(file: &Path) -> Result<Vec<u8>> {
    let source: io::Result<Box<dyn Read>> =
        if file == "-" { Ok(Box::new(io::stdin())) } else { File::open(file).map(|file| Box::new(file) as _) };
    let mut bytes = Vec::new();
    source
        .and_then(|source| source.take(formats::MAX_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| anyhow!("cannot read {}: {error}", name(file)))?;
    Ok(bytes)
}

pub fn name(file: &Path) -> String {
    if file == "-" { "standard input".into() } else { file.display().to_string() }
}
