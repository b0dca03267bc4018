//! One set, from settings and a seed.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::attempt::Candidate;
use super::batch::{self, Order};
use super::cull;
use super::filter::Seen;
use super::judge::Quota;
use super::pick::Planner;
use super::progress::{Ending, Progress};
use super::settings::Settings;
use super::stats::Stats;
use super::style::Style;
use super::validate::SettingsError;
use crate::Puzzle;
use crate::chain::Stack;

/// After this many attempts in a row with no new puzzle, the generator gives up.
const PATIENCE: u64 = 20_000;

/// Makes one set. It works on all the threads of the current [`rayon`] pool.
#[derive(Clone, Debug)]
pub struct Generator {
    settings: Settings,
    seed: u64,
    recent_clears: Vec<Vec<usize>>,
    taken: BTreeSet<Stack>,
}

/// What made a set: enough to make it again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Origin {
    /// The version of Chainfall.
    pub version: String,
    /// The seed.
    pub seed: u64,
    /// The settings.
    pub settings: Settings,
}

/// The generator's result.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Generated {
    /// The puzzles in order of play. Unless the ending is [`Ending::Complete`], they are the best that were found.
    pub puzzles: Vec<Puzzle>,
    /// Whether the set is whole.
    pub ending: Ending,
    /// What became of the attempts.
    pub stats: Stats,
    /// What made the puzzles.
    pub origin: Origin,
}

impl Generator {
    /// A generator, if the settings [can work](Settings::validate).
    pub fn new(settings: Settings, seed: u64) -> Result<Self, SettingsError> {
        settings.validate()?;
        Ok(Self { settings, seed, recent_clears: Vec::new(), taken: BTreeSet::new() })
    }

    /// Also avoids chains with these [clears](crate::Replay::clears), such as those of recent sets.
    #[must_use]
    pub fn avoiding(self, recent_clears: Vec<Vec<usize>>) -> Self {
        Self { recent_clears, ..self }
    }

    /// Also never repeats one of these stacks, nor its mirror image or a recolouring.
    #[must_use]
    pub fn unlike(mut self, stacks: impl IntoIterator<Item = Stack>) -> Self {
        self.taken.extend(stacks.into_iter().map(|stack| stack.canonical()));
        self
    }

    /// Makes the set.
    pub fn run(&self) -> Generated {
        self.run_until(|_| false)
    }

    /// Makes the set, unless `stop` returns `true`. That is called very often and from any thread, so keep it quick.
    ///
    /// A set that is stopped late may be whole all the same, though chosen from fewer candidates than its seed gives.
    pub fn run_until(&self, stop: impl Fn(Progress) -> bool + Sync) -> Generated {
        self.make(&stop)
    }

    /// Up to `count` puzzles of the fewest moves, as they come, each with its effort if the settings limit that.
    /// It gives `None` when told to stop.
    pub(crate) fn sample(&self, patience: u64, stop: &(dyn Fn() -> bool + Sync)) -> Option<Vec<(Puzzle, u32)>> {
        let Self { settings, seed, .. } = self;
        let quota = Quota { candidates: settings.count as usize, enough: 1, patience, varies_clears: false };
        let planner = &Planner::new(settings);
        let order = Order { planner, seed: *seed, moves: settings.moves.min as usize, quota, stop: &|_| stop() };
        let (batch, ending) = batch::make(&order, &mut Seen::new(&[], self.taken.clone()), &mut Stats::default());
        let with_effort = |Candidate { puzzle, effort, .. }| (puzzle, effort.best_guess());
        (ending != Ending::Stopped).then(|| batch.into_iter().map(with_effort).collect())
    }

    /// Not generic, so that it is compiled once, in this crate.
    fn make(&self, stop: &(dyn Fn(Progress) -> bool + Sync)) -> Generated {
        let Self { settings, seed, .. } = self;
        let planner = Planner::new(settings);
        let wanted: usize = settings.shares().map(|(moves, share)| cull::candidates(settings, moves, share)).sum();
        let mut seen = Seen::new(&self.recent_clears, self.taken.clone());
        let mut stats = Stats::default();
        let mut batches: Vec<(Vec<Candidate>, usize)> = Vec::new();
        let mut was_stopped = false;
        // A move count that runs out of puzzles passes the rest of its share on.
        let mut owed = 0;
        for (moves, share) in settings.shares() {
            let before = stats.proved as usize;
            let stop = &|found: usize| stop(Progress { found: wanted.min(before + found), wanted });
            let share = share + owed;
            let candidates = cull::candidates(settings, moves, share);
            let varies_clears = settings.style != Style::Classic;
            let quota = Quota { candidates, enough: 2 * share, patience: PATIENCE, varies_clears };
            let order = Order { planner: &planner, seed: *seed, moves, quota, stop };
            let (batch, ending) = batch::make(&order, &mut seen, &mut stats);
            let kept = share.min(batch.len());
            owed = share - kept;
            was_stopped |= ending == Ending::Stopped;
            batches.push((batch, kept));
        }
        let is_cut_short = was_stopped && owed > 0;
        for (batch, kept) in batches.iter_mut().rev() {
            let more = owed.min(batch.len() - *kept);
            *kept += more;
            owed -= more;
        }
        let ending = match owed {
            _ if is_cut_short => Ending::Stopped,
            0 => Ending::Complete,
            _ => Ending::Exhausted,
        };
        let found = wanted.min(stats.proved as usize);
        let puzzles = cull::best(settings, batches, &|| stop(Progress { found, wanted }));
        let origin = Origin { version: env!("CARGO_PKG_VERSION").into(), seed: *seed, settings: settings.clone() };
        Generated { puzzles, ending, stats, origin }
    }
}
