//! `chainfall deepen`

use anyhow::Result;
use chainfall::Puzzle;
use chainfall::workshop::deepen;

use super::input::Numbered;
use super::reworking::{Reworked, Reworking};
use super::{Answer, searching};
use crate::words::counted;

/// Turn each proved puzzle into one of more moves with the same finish
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  chainfall deepen ...2../11.122 --moves 3
  chainfall deepen easy.ron --moves 4 -o deeper.ron")]
pub struct Args {
    #[command(flatten)]
    reworking: Reworking,
    /// The moves of the new puzzle, up to 20
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=Puzzle::MAX_MOVES as i64))]
    moves: u8,
    /// Another number may give another puzzle
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

pub fn run(args: &Args) -> Result<Answer> {
    let moves = args.moves.into();
    args.reworking.run(
        &args.reworking.search.load()?,
        "Deepening",
        "not deepened",
        |&Numbered { puzzle: original, .. }| {
            let puzzle = deepen(original, moves, args.seed, searching::timer(args.reworking.search.timeout))?;
            let caption = format!("proved in {}, with the same finish", counted(moves, "move"));
            Ok(vec![Reworked { puzzle, original: original.into(), caption, changes: None }])
        },
    )
}
