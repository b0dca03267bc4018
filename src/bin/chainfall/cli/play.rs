//! The commands that open the window.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use chainfall::Pack;
use chainfall::generate::Settings;

use super::settings::{Choice, Flags};
use super::{Answer, input};

/// Play a pack, or a fresh set
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  chainfall play pack.ron --puzzle 3\n  chainfall play --difficulty expert --seed 7"
)]
pub struct Args {
    /// A pack in any format, a share code, or - for standard input
    #[arg(conflicts_with = "generator")]
    file: Option<PathBuf>,
    /// Start at this puzzle, counted from 1 through the whole pack
    #[arg(long, value_name = "N")]
    puzzle: Option<usize>,
    #[command(flatten)]
    flags: Flags,
}

#[derive(clap::Args)]
pub struct SeedArgs {
    /// The same seed gives the same game
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

pub fn title() -> Result<Answer> {
    open(Start::Title)
}

pub fn gems(args: &SeedArgs) -> Result<Answer> {
    open(Start::Gems { seed: args.seed })
}

pub fn slide(args: &SeedArgs) -> Result<Answer> {
    open(Start::Slide { seed: args.seed })
}

pub fn run(args: &Args) -> Result<Answer> {
    if let Some(file) = &args.file {
        let pack = input::load(file)?.pack;
        return open(Start::Pack { index: input::index_of(args.puzzle, pack.puzzles().count())?, pack });
    }
    let mut choices = args.flags.choices()?;
    ensure!(choices.len() == 1, "play takes one difficulty: for more, generate a pack and play that");
    let Choice { settings, seed, .. } = choices.remove(0);
    open(Start::Generate { index: input::index_of(args.puzzle, settings.count as usize)?, settings, seed })
}

/// What to open the window on. It is `app::Launch`, which a build without the player lacks.
#[allow(dead_code, reason = "a build without the player opens nothing")]
enum Start {
    Title,
    Pack { pack: Pack, index: usize },
    Generate { settings: Settings, seed: u64, index: usize },
    Gems { seed: Option<u64> },
    Slide { seed: Option<u64> },
}

#[cfg(feature = "player")]
fn open(start: Start) -> Result<Answer> {
    use crate::app::Launch;
    let launch = match start {
        Start::Title => Launch::Title,
        Start::Pack { pack, index } => Launch::Pack { pack, index },
        Start::Generate { settings, seed, index } => Launch::Generate { settings, seed, index },
        Start::Gems { seed } => Launch::Gems { seed },
        Start::Slide { seed } => Launch::Slide { seed },
    };
    crate::platform::run(launch).map(|()| Answer::Yes)
}

#[cfg(not(feature = "player"))]
fn open(_: Start) -> Result<Answer> {
    anyhow::bail!("this build has no window, since it lacks the feature `player`: try `chainfall generate`")
}
