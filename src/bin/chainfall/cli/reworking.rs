//! What `repair` and `deepen` share: new puzzles from each puzzle of a pack, printed and perhaps written as a pack.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use anyhow::{Result, ensure};
use chainfall::formats::{Format, share_code};
use chainfall::workshop::{Draft, WorkshopError};
use chainfall::{Pack, Puzzle, Set};
use serde::Serialize;

use super::drawing::{self, TextPicture};
use super::input::Numbered;
use super::searching::{self, SearchArgs};
use super::{Answer, interrupt, output, terminal};

#[derive(clap::Args)]
pub struct Reworking {
    #[command(flatten)]
    pub search: SearchArgs,
    /// Also write the new puzzles to this file: .ron, .jsonl, .json (Panel Attack) or .txt. With -, print only a pack
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

/// A new puzzle, and how to present it.
pub struct Reworked {
    pub puzzle: Puzzle,
    pub original: Draft,
    /// What follows "Puzzle 3: ".
    pub caption: String,
    /// The cells that were changed, if that is what matters.
    pub changes: Option<Vec<(usize, usize)>>,
}

#[derive(Serialize)]
struct PuzzleLine<'a> {
    #[serde(flatten)]
    puzzle: &'a Puzzle,
    original: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    changes: Option<usize>,
}

impl Reworking {
    /// `failure` says what was not done, such as "not repaired".
    pub fn run(
        &self,
        pack: &Pack,
        label: &str,
        failure: &str,
        rework: impl Fn(&Numbered) -> Result<Vec<Reworked>, WorkshopError> + Sync,
    ) -> Result<Answer> {
        let file = self.file()?;
        let made: Mutex<BTreeMap<usize, Vec<Puzzle>>> = Mutex::default();
        let print = if file.is_some() { terminal::print_if_read } else { terminal::print };
        let answer = self.search.print_each_of(pack, label, print, |entry| match rework(entry) {
            Ok(results) => {
                let text = results.iter().map(|result| self.describe(entry, result)).collect();
                let puzzles = results.into_iter().map(|result| result.puzzle).collect();
                made.lock().unwrap_or_else(PoisonError::into_inner).insert(entry.number, puzzles);
                (text, true)
            }
            Err(error) => (self.excuse(entry, failure, &error), false),
        });
        // What is made is kept even if it could not be printed, as when the terminal has been closed.
        let made = made.into_inner().unwrap_or_else(PoisonError::into_inner);
        match file {
            Some((path, _)) if made.is_empty() => {
                terminal::tell(&format!("There is no puzzle to write to {}", path.display()));
            }
            Some((path, format)) => {
                let path = if interrupt::asked() && path != "-" { &output::partial_name(path) } else { path };
                output::write_pack(&in_their_sets(pack, &self.search.chosen(pack), made), format, path)?;
            }
            None => {}
        }
        answer
    }

    /// Where the new pack goes, if it can be written there. With `--json`, standard output has it already.
    fn file(&self) -> Result<Option<(&Path, Format)>> {
        let Some(path) = self.output.as_deref().filter(|&path| !self.search.json || path != "-") else {
            return Ok(None);
        };
        let format = output::writable_format(path)?;
        let is_input = output::replaces(path, self.search.file());
        ensure!(!is_input, "{} is the input, whose puzzles would be lost: choose another name", path.display());
        Ok(Some((path, format)))
    }

    /// Whether standard output is a pack, in which no other text may stand.
    fn prints_a_pack(&self) -> bool {
        self.search.json || self.output.as_deref().is_some_and(|path| path == "-")
    }

    fn describe(&self, entry: &Numbered, Reworked { puzzle, original, caption, changes }: &Reworked) -> String {
        if self.search.json {
            let changes = changes.as_ref().map(Vec::len);
            return terminal::json_line(&PuzzleLine { puzzle, original: original.to_string(), changes });
        }
        if self.prints_a_pack() {
            return String::new();
        }
        let marked = changes.as_deref().unwrap_or_default();
        let picture = TextPicture::of(&puzzle.stack()).with_room_for(marked).lines(marked);
        let is_safe = puzzle.replay().is_some_and(|replay| replay.is_timing_safe());
        format!(
            "Puzzle {}: {caption}\n{}  Solution: {}{}\n  Share code: {}\n\n",
            entry.number,
            String::from_iter(picture.iter().map(|line| format!("{}\n", line.trim_end()))),
            drawing::moves(puzzle.solution().unwrap_or_default()),
            if is_safe { "" } else { " (not timing-safe)" },
            share_code(puzzle),
        )
    }

    fn excuse(&self, entry: &Numbered, failure: &str, error: &WorkshopError) -> String {
        let reason = match error {
            WorkshopError::Stopped(_) => format!("the search {}", searching::why_stopped()),
            error => error.to_string(),
        };
        let line = format!("Puzzle {}: {failure}: {reason}", entry.number);
        if self.prints_a_pack() {
            terminal::tell(&line);
            return String::new();
        }
        line + "\n"
    }
}

/// The pack with each of the `chosen` puzzles, in their order, replaced by those that were made from it.
fn in_their_sets(source: &Pack, chosen: &[Numbered], mut made: BTreeMap<usize, Vec<Puzzle>>) -> Pack {
    let mut new_numbers = 1..;
    let heirs: BTreeMap<usize, Vec<usize>> =
        made.iter().map(|(&number, puzzles)| (number, new_numbers.by_ref().take(puzzles.len()).collect())).collect();
    let mut numbers = 1..;
    let mut pack = source.clone();
    for Set { puzzles, origin, .. } in &mut pack.sets {
        *puzzles = numbers.by_ref().take(puzzles.len()).filter_map(|number| made.remove(&number)).flatten().collect();
        *origin = None;
    }
    pack.pick(&Vec::from_iter(chosen.iter().filter_map(|entry| heirs.get(&entry.number)).flatten().copied()))
}
