//! Threads, time limits, and running a search on each puzzle of a pack.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use chainfall::Puzzle;
use chainfall::solve::{self, DEFAULT_MAX_MOVES};
use rayon::prelude::*;

use super::input::{Numbered, Selection};
use super::{Answer, terminal};
use crate::words::counted;

#[derive(clap::Args)]
pub struct Threads {
    /// How many threads to use, from 1 to 256 [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
}

impl Threads {
    pub fn start(&self) -> Result<()> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads.unwrap_or(0).into());
        pool.build_global().context("cannot start the threads")
    }
}

pub fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.trim().trim_end_matches('s').parse().ok();
    seconds
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("give seconds, such as 10 or 0.5".into())
}

/// Tells whether the time is up, counted from now.
pub fn timer(limit: Option<Duration>) -> impl Fn() -> bool + Copy {
    let deadline = limit.and_then(|limit| Instant::now().checked_add(limit));
    move || deadline.is_some_and(|deadline| Instant::now() >= deadline)
}

/// The arguments of commands that search every puzzle afresh.
#[derive(clap::Args)]
pub struct Search {
    #[command(flatten)]
    selection: Selection,
    #[command(flatten)]
    threads: Threads,
    /// Seconds to search each puzzle
    #[arg(long, value_name = "S", value_parser = seconds)]
    pub timeout: Option<Duration>,
    /// Write JSON Lines
    #[arg(long)]
    pub json: bool,
}

impl Search {
    /// Loads the chosen puzzles, and does [`print_each`] on the chosen threads.
    pub fn print_each(&self, label: &str, work: impl Fn(&Numbered) -> (String, bool) + Sync) -> Result<Answer> {
        let pack = self.selection.load()?;
        self.threads.start()?;
        print_each(label, &self.selection.chosen(&pack), work)
    }
}

/// For commands that need a solution, and find one if the file has none.
#[derive(clap::Args)]
pub struct Finding {
    /// Seconds to search for each solution that the file lacks
    #[arg(long, value_name = "S", value_parser = seconds, default_value = "30")]
    timeout: Duration,
}

impl Finding {
    /// The puzzle with a solution, or why it has none. A stored one is kept, even if it is wrong.
    pub fn with_solution(&self, puzzle: &Puzzle) -> Result<Puzzle, String> {
        if puzzle.replay().is_some_and(|replay| !replay.solved) {
            return Ok(puzzle.clone());
        }
        match solve::complete(puzzle, timer(Some(self.timeout))) {
            Ok(Some(solved)) => Ok(solved),
            Ok(None) => Err(unsolvable(puzzle.moves().unwrap_or(DEFAULT_MAX_MOVES))),
            Err(_) => Err(format!("no solution found in {} s (see --timeout)", self.timeout.as_secs_f32())),
        }
    }
}

pub fn unsolvable(moves: usize) -> String {
    format!("no solution within {}", counted(moves, "move"))
}

/// Works on the puzzles in parallel, and prints what comes of each in their order. `work` also says yes or no.
pub fn print_each(
    label: &str,
    puzzles: &[Numbered],
    work: impl Fn(&Numbered) -> (String, bool) + Sync,
) -> Result<Answer> {
    let bar = terminal::progress_bar(label, puzzles.len());
    let mut all_yes = true;
    // Enough at a time to keep every thread busy, and few enough that results flow.
    for some in puzzles.chunks(16 * rayon::current_num_threads()) {
        let (texts, answers): (String, Vec<bool>) =
            some.par_iter().with_max_len(1).map(&work).inspect(|_| bar.inc(1)).unzip();
        all_yes &= answers.into_iter().all(|yes| yes);
        bar.suspend(|| terminal::print(&texts))?;
    }
    Ok(all_yes.into())
}
