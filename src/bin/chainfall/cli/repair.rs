//! `chainfall repair`

use anyhow::Result;
use chainfall::Puzzle;
use chainfall::workshop::{Draft, Repair, repair};

use super::reworking::{Reworked, Reworking};
use super::{Answer, searching};
use crate::words::counted;

const MOST_REPAIRS: usize = 5;

/// Find up to five proved puzzles nearest to each stack
#[derive(clap::Args)]
#[command(after_help = "\
The changed cells stand in brackets. With --timeout, it gives the nearest found by then.

Examples:
  chainfall repair ...2../11.121 --moves 2
  chainfall repair sketch.txt -o repaired.ron")]
pub struct Args {
    #[command(flatten)]
    reworking: Reworking,
    /// The move limit, up to 20 [default: the puzzle's, or else 3]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=Puzzle::MAX_MOVES as i64))]
    moves: Option<u8>,
}

pub fn run(args: &Args) -> Result<Answer> {
    args.reworking.run("Repairing", "not repaired", |original| {
        let draft = Draft::from(original);
        let draft = args.moves.map_or(draft, |moves| draft.with_moves(moves.into()));
        let describe = |Repair { puzzle, changes, .. }| {
            let how = match changes.len() {
                0 => "as it stands".into(),
                cells => format!("with {} changed", counted(cells, "cell")),
            };
            let caption = format!("proved in {} {how}", counted(draft.moves(), "move"));
            let hint = if changes.is_empty() { original.hint() } else { "" };
            Reworked { puzzle: puzzle.with_name(original.name()).with_hint(hint), caption, changes: Some(changes) }
        };
        let repairs = repair(&draft, MOST_REPAIRS, searching::timer(args.reworking.search.timeout))?;
        Ok(repairs.into_iter().map(describe).collect())
    })
}
