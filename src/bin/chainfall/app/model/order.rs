//! What to ask the generator for.

use chainfall::chain::Stack;
use chainfall::generate::{Difficulty, Ending, Generated, Generator, Overrides, Settings, Span, Stage, Style};
use chainfall::{Pack, Puzzle, Set, explain};
use serde::{Deserialize, Serialize};

use super::{Mode, Playlist, Proceed, Progress, Work};
use crate::words::capitalized;

/// The puzzles of a daily set, in order.
const DAILY: [(Difficulty, u32); 3] = [(Difficulty::Easy, 2), (Difficulty::Normal, 2), (Difficulty::Hard, 1)];
/// How many of the latest training puzzles a new one must differ from. The easiest are too few to ask for more.
const UNLIKE_THE_LAST: usize = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Order {
    /// The set that `chainfall generate` makes from this seed.
    Seeded(Settings, u64),
    /// A set unlike those played lately.
    Fresh(Settings),
    /// The same for everyone on one day.
    Daily(u32),
    /// One puzzle of about this effort.
    Training(u32),
    SecondLook(Puzzle),
}

/// An order, with all that it takes to fill it away from the progress.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Deal {
    pub order: Order,
    seed: u64,
    recent_clears: Vec<Vec<usize>>,
    recent_training: Vec<Stack>,
}

/// The set, in parts if it is very long, or why there is none.
pub type Dealt = Result<Vec<Playlist>, String>;

impl Deal {
    pub fn new(order: Order, seed: u64, progress: &Progress) -> Self {
        let played = progress.training.results.iter().rev().take(UNLIKE_THE_LAST).map(|result| result.stack);
        let in_play = progress.endless_sitting().map(|set| set.puzzles[0].stack());
        let recent_training = played.chain(in_play).collect();
        Self { order, seed, recent_clears: progress.recent_clears.to_vec(), recent_training }
    }
}

impl Work for Deal {
    type Output = Dealt;

    fn run(self, proceed: Proceed) -> Dealt {
        match self.order {
            Order::Seeded(settings, seed) => make_set(settings, seed, Vec::new(), proceed),
            Order::Fresh(settings) => make_set(settings, self.seed, self.recent_clears, proceed),
            Order::Daily(day) => {
                let mut puzzles = Vec::new();
                for (difficulty, count) in DAILY {
                    let mut settings = difficulty.settings();
                    settings.count = count;
                    puzzles.extend(run(generator(settings, day.into())?, proceed)?.puzzles);
                }
                puzzles.sort_by_cached_key(|puzzle| puzzle.rating().map(|rating| rating.difficulty));
                Ok(vec![Playlist::new("Daily set", Mode::Daily(day), puzzles)])
            }
            Order::Training(effort) => {
                let make = |reach| {
                    run(generator(near(effort, reach), self.seed)?.unlike(self.recent_training.clone()), proceed)
                };
                let puzzles = make(1.3).or_else(|_| make(8.0))?.puzzles;
                let mode = Mode::Training(explain::effort(&puzzles[0]).unwrap_or(effort));
                Ok(vec![Playlist::new("Training", mode, puzzles)])
            }
            Order::SecondLook(puzzle) => Ok(vec![Playlist::new("Second look", Mode::SecondLook, vec![puzzle])]),
        }
    }
}

fn make_set(settings: Settings, seed: u64, avoiding: Vec<Vec<usize>>, proceed: Proceed) -> Dealt {
    let name = name_of(&settings);
    let made = run(generator(settings, seed)?.avoiding(avoiding), proceed)?;
    // A seed makes a set again only if the set is whole.
    let origin = (made.ending == Ending::Complete).then_some(made.origin);
    let parts = Playlist::from_pack(Pack::new("", vec![Set::new(name, origin, made.puzzles)]), "");
    Ok(parts.into_iter().map(|part| Playlist { mode: Mode::Fresh, ..part }).collect())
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
