//! Threads, time limits, and running a search on each puzzle of a pack.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use chainfall::live::{Game, Level, LivePuzzle, Solver};
use chainfall::solve::{self, DEFAULT_MAX_MOVES};
use chainfall::{AnyPuzzle, MixedPack, Numbers, Pack, PackOf, Puzzle};
use rayon::prelude::*;

use super::input::{Kind, Numbered, Selection};
use super::parallel::{self, Print, Sequence};
use super::{Answer, interrupt, terminal};
use crate::words::counted;

/// How long a search may take when it has to have some bound.
pub const USUAL_TIME: Duration = Duration::from_secs(30);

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

/// Tells whether the time is up, counted from now, or the user has [interrupted](interrupt).
pub fn timer(limit: Option<Duration>) -> impl Fn() -> bool + Copy {
    let deadline = limit.and_then(|limit| Instant::now().checked_add(limit));
    move || interrupt::asked() || deadline.is_some_and(|deadline| Instant::now() >= deadline)
}

/// Why a search that [`timer`] stopped has no answer.
pub fn why_stopped() -> &'static str {
    if interrupt::asked() { "was interrupted" } else { "ran out of time" }
}

/// The arguments of commands that search every puzzle afresh.
#[derive(clap::Args)]
pub struct SearchArgs {
    #[command(flatten)]
    pub selection: Selection,
    #[command(flatten)]
    threads: Threads,
    /// Seconds to search each puzzle
    #[arg(long, value_name = "S", value_parser = seconds)]
    pub timeout: Option<Duration>,
    /// Write JSON Lines
    #[arg(long)]
    pub json: bool,
}

impl SearchArgs {
    /// Loads the chosen puzzles, and does [`print_each`] on the chosen threads.
    pub fn print_each<P: Kind>(
        &self,
        label: &str,
        work: impl Fn(&Numbered<P>) -> (String, bool) + Sync,
    ) -> Result<Answer> {
        self.print_each_of(&self.selection.load()?, label, terminal::print, work)
    }

    pub fn file(&self) -> &Path {
        &self.selection.file
    }

    pub fn load(&self) -> Result<Pack> {
        self.selection.load()
    }

    pub fn chosen<'a, P>(&self, pack: &'a PackOf<P>) -> Vec<Numbered<'a, P>> {
        self.selection.chosen(pack)
    }

    /// The same as [`SearchArgs::print_each`], for a command that has had to [load](SearchArgs::load) the pack first.
    pub fn print_each_of<P: Sync>(
        &self,
        pack: &PackOf<P>,
        label: &str,
        print: Print,
        work: impl Fn(&Numbered<P>) -> (String, bool) + Sync,
    ) -> Result<Answer> {
        self.threads.start()?;
        // A line of JSON has no number, so only its place tells which puzzle it is of.
        let sequence = if self.json { Sequence::Strict } else { Sequence::SlowOnesLast };
        parallel::print_each(label, &self.chosen(pack), sequence, print, work)
    }
}

/// For commands that need a solution, and find one if the file has none.
#[derive(clap::Args)]
pub struct Finding {
    /// Seconds to search for each solution that the file lacks [default: 30]
    #[arg(long, value_name = "S", value_parser = seconds)]
    timeout: Option<Duration>,
}

impl Finding {
    /// The puzzle with a solution, or why it has none. A stored one is kept, even if it is wrong.
    pub fn with_solution(&self, puzzle: &Puzzle) -> Result<Puzzle, String> {
        if puzzle.replay().is_some_and(|replay| !replay.solved) {
            return Ok(puzzle.clone());
        }
        match solve::complete(puzzle, self.timer()) {
            Ok(Some(solved)) => Ok(solved),
            Ok(None) => Err(unsolvable(puzzle.moves().unwrap_or(DEFAULT_MAX_MOVES))),
            Err(_) => Err(self.why_none()),
        }
    }

    fn with_keys(&self, puzzle: &LivePuzzle) -> Result<LivePuzzle, String> {
        if puzzle.solution().is_some() {
            return Ok(puzzle.clone());
        }
        match Solver::new().solve(&Game::new(puzzle.setup(), Level::default()), self.timer()) {
            Ok(Some(solution)) => Ok(puzzle.clone().with_solution(solution.keys)),
            Ok(None) => Err("it cannot be won".into()),
            Err(_) => Err(self.why_none()),
        }
    }

    fn why_none(&self) -> String {
        if interrupt::asked() {
            "the search was interrupted".into()
        } else {
            format!("no solution found in {} s (see --timeout)", self.time_for_one().as_secs_f32())
        }
    }

    /// The same as [`Finding::with_solution`], for a puzzle of either kind.
    pub fn with_any_solution(&self, puzzle: &AnyPuzzle) -> Result<AnyPuzzle, String> {
        match puzzle {
            AnyPuzzle::Ordinary(puzzle) => self.with_solution(puzzle).map(AnyPuzzle::from),
            AnyPuzzle::Live(live) => self.with_keys(live).map(AnyPuzzle::from),
        }
    }

    /// Gives a solution to each `wanted` puzzle that lacks one, and notes on those that have none.
    pub fn solve_all(&self, pack: &mut MixedPack, wanted: impl Fn(&AnyPuzzle) -> bool) -> Vec<String> {
        let all = (1..).zip(pack.sets.iter_mut().flat_map(|set| &mut set.puzzles));
        self.solve_each(all.filter(|(_, puzzle)| wanted(puzzle)))
    }

    /// The same as [`Finding::solve_all`], for puzzles that come with their numbers.
    pub fn solve_each<'a>(&self, puzzles: impl Iterator<Item = (usize, &'a mut AnyPuzzle)>) -> Vec<String> {
        remark_on_each("Solving", puzzles.collect(), |puzzle| {
            match self.with_any_solution(puzzle) {
                Ok(solved) => *puzzle = solved,
                Err(reason) => return Some(reason),
            }
            let wins = match puzzle {
                AnyPuzzle::Ordinary(puzzle) => puzzle.winning_solution().is_some(),
                AnyPuzzle::Live(puzzle) => puzzle.winning_solution().is_some(),
            };
            (!wins).then(|| "the stored solution does not win".into())
        })
    }

    /// Tells whether the time for one search is up, counted from now.
    pub fn timer(&self) -> impl Fn() -> bool {
        timer(Some(self.time_for_one()))
    }

    /// Whether the user has said how long to search.
    pub fn has_timeout(&self) -> bool {
        self.timeout.is_some()
    }

    fn time_for_one(&self) -> Duration {
        self.timeout.unwrap_or(USUAL_TIME)
    }
}

pub fn unsolvable(moves: usize) -> String {
    format!("no solution within {}", counted(moves, "move"))
}

/// Works on the puzzles in parallel, and prints what comes of each in their order. `work` also says yes or no.
pub fn print_each<P: Sync>(
    label: &str,
    puzzles: &[Numbered<P>],
    work: impl Fn(&Numbered<P>) -> (String, bool) + Sync,
) -> Result<Answer> {
    parallel::print_each(label, puzzles, Sequence::Strict, terminal::print, work)
}

/// Runs `work` on each puzzle in parallel under a progress bar, and says each remark once, with the puzzles it fits.
pub fn remark_on_each<T: Send>(
    label: &str,
    puzzles: Vec<(usize, T)>,
    work: impl Fn(T) -> Option<String> + Sync,
) -> Vec<String> {
    let bar = terminal::progress_bar(label, puzzles.len());
    let run = |(number, puzzle)| Some((number, work(puzzle)?));
    let remarks: Vec<(usize, String)> = puzzles.into_par_iter().map(run).inspect(|_| bar.inc(1)).flatten().collect();
    let mut by_remark: BTreeMap<String, Numbers> = BTreeMap::new();
    for (number, remark) in remarks {
        by_remark.entry(remark).or_default().push(number);
    }
    by_remark.iter().map(|(remark, numbers)| format!("{}: {remark}", numbers.named("puzzle"))).collect()
}
