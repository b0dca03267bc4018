//! From a `FILE` argument to puzzles.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use chainfall::chain::Stack;
use chainfall::formats::{self, Loaded};
use chainfall::{Pack, Puzzle};

use super::terminal;

/// A pack, or one puzzle of it.
#[derive(clap::Args)]
pub struct Selection {
    /// A pack in any format, a share code, a stack, or - for standard input
    #[arg(value_name = "FILE")]
    pub file: PathBuf,
    /// Only this puzzle, counted from 1 through the whole pack
    #[arg(long, value_name = "N")]
    pub puzzle: Option<usize>,
}

/// A puzzle, and where it stands in its pack.
pub struct Numbered<'a> {
    pub number: usize,
    pub puzzle: &'a Puzzle,
    /// The name of its set, if it is the first of that set to be chosen.
    pub opens_set: Option<&'a str>,
}

impl Selection {
    pub fn load(&self) -> Result<Pack> {
        let pack = load(&self.file)?.pack;
        index_of(self.puzzle, pack.puzzles().count())?;
        Ok(pack)
    }

    pub fn chosen<'a>(&self, pack: &'a Pack) -> Vec<Numbered<'a>> {
        let in_sets = pack.sets.iter().flat_map(|set| set.puzzles.iter().enumerate().map(move |entry| (set, entry)));
        let numbered = in_sets.zip(1..).map(|((set, (index, puzzle)), number)| {
            let opens_set = (index == 0 || self.puzzle.is_some()).then_some(set.name.as_str());
            Numbered { number, puzzle, opens_set }
        });
        numbered.filter(|entry| self.puzzle.is_none_or(|wanted| wanted == entry.number)).collect()
    }
}

/// The index from 0 that `--puzzle` means, among so many.
pub fn index_of(number: Option<usize>, puzzles: usize) -> Result<usize> {
    let number = number.unwrap_or(1);
    ensure!((1..=puzzles).contains(&number), "there is no puzzle {number}: they are numbered from 1 to {puzzles}");
    Ok(number - 1)
}

/// Reads a pack, and tells the user what was left out of it.
pub fn load(file: &Path) -> Result<Loaded> {
    let argument = file.as_os_str().as_encoded_bytes();
    let is_a_puzzle = |text: &str| formats::is_share_code(text) || text.parse().is_ok_and(|s: Stack| !s.is_cleared());
    let loaded = if !file.exists() && file.to_str().is_some_and(is_a_puzzle) {
        formats::read(argument)?
    } else {
        formats::read(&bytes(file)?).with_context(|| name(file))?
    };
    terminal::tell_notes(&loaded.notes);
    Ok(loaded)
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
