//! `chainfall settings`, and the flags that choose settings for other commands.

use std::path::PathBuf;

use anyhow::{Context, Result};
use chainfall::formats;
use chainfall::generate::{Difficulty, Overrides, Settings, Span};

use super::{Answer, input, terminal};
use crate::words::capitalized;

/// Print settings to edit and hand to --settings
#[derive(clap::Args)]
#[command(after_help = "Example:\n  chainfall settings hard > mine.ron\n  chainfall generate --settings mine.ron")]
pub struct Args {
    /// easy, normal, hard, expert or master
    #[arg(default_value_t)]
    difficulty: Difficulty,
}

pub fn run(args: &Args) -> Result<Answer> {
    terminal::print(&formats::write_settings(&args.difficulty.settings())).map(|()| Answer::Yes)
}

#[derive(clap::Args)]
#[command(next_help_heading = "Settings")]
#[group(id = "generator")]
pub struct Flags {
    /// easy, normal, hard, expert or master. A comma list gives one set of each [default: normal]
    #[arg(short, long, value_delimiter = ',')]
    difficulty: Vec<Difficulty>,
    /// Puzzles in each set [default: 5]
    #[arg(short = 'n', long, value_name = "N")]
    count: Option<u32>,
    /// The same version, seed and settings give the same puzzles [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Moves to win, from 1 to 8. Like the ranges below, it may be one number
    #[arg(long, value_name = "A-B")]
    moves: Option<Span>,
    /// Steps in the chain, from 1 to 24
    #[arg(long, value_name = "A-B")]
    chain: Option<Span>,
    /// Colours, from 2 to 6
    #[arg(long, alias = "colours", value_name = "A-B")]
    colors: Option<Span>,
    /// Height of the tallest column, from 1 to 12
    #[arg(long, value_name = "A-B")]
    height: Option<Span>,
    /// Difficulty rating. Giving moves, chain or colours lifts the difficulty's own range
    #[arg(long, value_name = "A-B")]
    rating: Option<Span>,
    /// Only puzzles whose solutions all make the same last move from the same stack
    #[arg(long)]
    unique: bool,
    /// A file from `chainfall settings`. Flags override it, and it overrides the difficulty
    #[arg(long, value_name = "FILE")]
    settings: Option<PathBuf>,
}

/// One set to generate.
pub struct Choice {
    pub name: String,
    pub settings: Settings,
    pub seed: u64,
}

impl Flags {
    /// One choice for each difficulty that was named, with settings that can work.
    pub fn choices(&self) -> Result<Vec<Choice>> {
        let read = |path: &PathBuf| formats::read_settings(&input::bytes(path)?).with_context(|| input::name(path));
        let from_file = self.settings.as_ref().map(read).transpose()?.unwrap_or_default();
        let mut flags = Overrides::default();
        (flags.count, flags.moves, flags.chain, flags.colors) = (self.count, self.moves, self.chain, self.colors);
        (flags.height, flags.rating, flags.unique) = (self.height, self.rating, self.unique.then_some(true));

        let seed = self.seed.unwrap_or_else(new_seed);
        let mut choices: Vec<Choice> = Vec::new();
        for index in 0..self.difficulty.len().max(1) {
            flags.difficulty = self.difficulty.get(index).copied();
            let settings = flags.or(&from_file).settings();
            settings.validate()?;
            // Like settings with one seed would give the same puzzles twice.
            let alike = choices.iter().filter(|earlier| earlier.settings.chain.max == settings.chain.max).count();
            choices.push(Choice { name: name_of(&settings), settings, seed: seed.wrapping_add(alike as u64) });
        }
        Ok(choices)
    }
}

fn name_of(settings: &Settings) -> String {
    let shape = |settings: &Settings| (settings.moves, settings.chain, settings.colors);
    let stock = Difficulty::ALL.into_iter().find(|difficulty| shape(&difficulty.settings()) == shape(settings));
    capitalized(stock.map_or("custom", Difficulty::name))
}

/// Short enough to read out to a friend.
fn new_seed() -> u64 {
    use std::hash::{BuildHasher, RandomState};
    RandomState::new().hash_one(()) % 1_000_000_000
}
