//! `chainfall convert`

use std::path::PathBuf;

use anyhow::Result;
use chainfall::formats::Format;
use chainfall::{AnyPuzzle, Numbers};

use super::exporting::{self, Target};
use super::input::{self, Reading};
use super::searching::Finding;
use super::{Answer, output, terminal};

/// Convert a pack to another format
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  chainfall convert pack.ron pack.json      For Panel Attack
  chainfall convert pack.ron pack.json --to panel-attack-3
  chainfall convert theirs.json mine.ron    From Panel Attack, with solutions found
  chainfall convert pack.ron - --to text
  chainfall convert pack.ron - --to pack-code    One code for all, with names and hints")]
pub struct Args {
    /// A pack in any format, a share code, or - for standard input
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// The file to write, or - for standard output
    #[arg(value_name = "OUT")]
    output: PathBuf,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    target: Target,
    /// Only these puzzles, such as 3 or 1,3,5-9, counted from 1 through the whole pack
    #[arg(long, value_name = "LIST")]
    puzzle: Option<Numbers>,
    #[command(flatten)]
    finding: Finding,
}

pub fn run(args: &Args) -> Result<Answer> {
    let format = args.target.format(&args.output)?;
    output::check_writable(&args.output)?;
    let mut loaded = args.reading.load(&args.input)?;
    if args.puzzle.is_some() {
        loaded.pack = loaded.pack.pick(&input::numbers_in(args.puzzle.as_ref(), &loaded.pack)?);
    }
    let format = args.target.fitted(format, &loaded.pack);
    // Plain text and codes hold no solution, and need one only to know an ordinary puzzle's move limit.
    let holds_moves = !matches!(format, Format::Text | Format::ShareCodes | Format::PackCode);
    let needs_solution = |puzzle: &AnyPuzzle| match puzzle {
        AnyPuzzle::Ordinary(puzzle) => holds_moves || puzzle.moves().is_none(),
        AnyPuzzle::Live(_) => holds_moves && format != Format::PanelAttack,
    };
    terminal::tell_notes(&args.finding.solve_all(&mut loaded.pack, needs_solution));
    if output::replaces(&args.output, &args.input) {
        output::check_replaceable(&loaded, format, &args.output)?;
    }
    if exporting::is_for_panel_attack(format) {
        terminal::tell_notes(&exporting::shortcuts(&loaded.pack, || args.finding.timer()));
    }
    output::write_pack(&loaded.pack, format, &args.output).map(|()| Answer::Yes)
}
