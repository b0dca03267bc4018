//! What to ask the generator for.

use chainfall::chain::Stack;
use chainfall::generate::{Difficulty, Ending, Generated, Generator, Overrides, Settings, Span, Stage, Style};
use chainfall::{Pack, Set, explain};
use serde::{Deserialize, Serialize};

use super::playlist::{Kind, Playlist};
use super::progress::Progress;
use super::work::Proceed;
use crate::words::capitalized;

/// The puzzles of a daily set, in order.
const DAILY: [(Difficulty, u32); 3] = [(Difficulty::Easy, 2), (Difficulty::Normal, 2), (Difficulty::Hard, 1)];
/// How many of the latest training puzzles a new one must differ from. The easiest are too few to ask for more.
const UNLIKE_THE_LAST: usize = 100;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Order {
    /// `avoiding` holds the clears of recent puzzles.
    Set { settings: Settings, seed: u64, avoiding: Vec<Vec<usize>> },
    /// The same for everyone on one day.
    Daily(u32),
    /// One puzzle of about this effort.
    Training { effort: u32, seed: u64, unlike: Vec<Stack> },
}

impl Order {
    /// The set that `chainfall generate` makes from this seed.
    pub fn seeded(settings: Settings, seed: u64) -> Self {
        Self::Set { settings, seed, avoiding: Vec::new() }
    }

    /// A set unlike those played lately.
    pub fn fresh(settings: Settings, seed: u64, progress: &Progress) -> Self {
        Self::Set { settings, seed, avoiding: progress.recent_clears.clone() }
    }

    /// `in_play` is the puzzle that it follows, which has no result yet.
    pub fn training(effort: u32, seed: u64, in_play: Option<Stack>, progress: &Progress) -> Self {
        let played = progress.training.results.iter().rev().take(UNLIKE_THE_LAST).map(|result| result.stack);
        Self::Training { effort, seed, unlike: played.chain(in_play).collect() }
    }

    /// Makes the set, in parts if it is very long, or says why there is none.
    pub fn fill(self, proceed: Proceed) -> Result<Vec<Playlist>, String> {
        match self {
            Self::Set { settings, seed, avoiding } => {
                let name = name_of(&settings);
                let made = run(generator(settings, seed)?.avoiding(avoiding), proceed)?;
                // A seed makes a set again only if the set is whole.
                let origin = (made.ending == Ending::Complete).then_some(made.origin);
                let parts = Playlist::from_pack(Pack::new("", vec![Set::new(name, origin, made.puzzles)]), "");
                Ok(parts.into_iter().map(|part| Playlist { kind: Kind::Fresh, ..part }).collect())
            }
            Self::Daily(day) => {
                let mut puzzles = Vec::new();
                for (difficulty, count) in DAILY {
                    let mut settings = difficulty.settings();
                    settings.count = count;
                    puzzles.extend(run(generator(settings, day.into())?, proceed)?.puzzles);
                }
                puzzles.sort_by_cached_key(|puzzle| puzzle.rating().map(|rating| rating.difficulty));
                Ok(vec![Playlist { name: "Daily set".into(), kind: Kind::Daily(day), origin: None, puzzles }])
            }
            Self::Training { effort, seed, unlike } => {
                let make = |reach| run(generator(near(effort, reach), seed)?.unlike(unlike.clone()), proceed);
                let puzzle = make(1.3).or_else(|_| make(8.0))?.puzzles.remove(0);
                let kind = Kind::Training(explain::effort(&puzzle).unwrap_or(effort));
                Ok(vec![Playlist::of_one("Training", kind, puzzle)])
            }
        }
    }
}

fn generator(settings: Settings, seed: u64) -> Result<Generator, String> {
    Generator::new(settings, seed).map_err(|error| capitalized(&error.to_string()))
}

fn run(generator: Generator, proceed: Proceed) -> Result<Generated, String> {
    let made = generator.run_until(|so_far| !proceed(so_far.found as f32 / so_far.wanted as f32));
    match made.puzzles.is_empty() {
        true => Err(format!("No such puzzle turned up. {}", remedy(made.stats.strictest()))),
        false => Ok(made),
    }
}

/// The settings of one small puzzle within a factor of an effort.
fn near(effort: u32, factor: f32) -> Settings {
    let mut asked = Overrides::default();
    asked.style = Some(Style::Classic);
    asked.count = Some(1);
    asked.effort = Some(Span::new((effort as f32 / factor) as u32, (effort as f32 * factor).ceil() as u32));
    asked.settings()
}

fn name_of(settings: &Settings) -> String {
    let is_like = |difficulty: &Difficulty| {
        let mut usual = settings.style.settings(*difficulty);
        usual.count = settings.count;
        usual == *settings
    };
    let difficulty = capitalized(Difficulty::ALL.into_iter().find(is_like).map_or("custom", Difficulty::name));
    if settings.style == Style::Cascade { difficulty } else { format!("{difficulty} {}", settings.style) }
}

fn remedy(strictest: Option<Stage>) -> &'static str {
    match strictest {
        Some(Stage::Build) => "Try a shorter chain, more colours, more height or another shape.",
        Some(Stage::Height) => "Try a lower height or a longer chain.",
        Some(Stage::Rating) => "Try a wider rating.",
        Some(Stage::Effort) => "Try a wider effort.",
        Some(Stage::Technique) => "Try another technique, or more moves.",
        Some(Stage::Stones) => "Try fewer stones.",
        Some(Stage::Unique) => "Try it without Unique.",
        Some(Stage::Decoy) => "Try it without Decoy.",
        _ => "Try fewer moves or a longer chain.",
    }
}
