//! `chainfall convert`

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use chainfall::Puzzle;
use chainfall::formats::{self, Format};
use rayon::prelude::*;

use super::output::{self, FormatName};
use super::searching::Finding;
use super::{Answer, input, terminal};

/// Convert a pack to another format
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  chainfall convert pack.ron pack.json      For Panel Attack
  chainfall convert theirs.json mine.ron    From Panel Attack, with solutions found
  chainfall convert pack.ron - --to text")]
pub struct Args {
    /// A pack in any format, a share code, or - for standard input
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// The file to write, or - for standard output
    #[arg(value_name = "OUT")]
    output: PathBuf,
    /// The format [default: by OUT's ending: .ron, .jsonl, .json or .txt]
    #[arg(long, value_enum, ignore_case = true, value_name = "FORMAT")]
    to: Option<FormatName>,
    #[command(flatten)]
    finding: Finding,
}

pub fn run(args: &Args) -> Result<Answer> {
    let by_ending = || output::format_by_ending(&args.output).context("give --to, or another name");
    let format = args.to.map_or_else(by_ending, |name| Ok(name.into()))?;
    output::check_writable(&args.output)?;
    let mut loaded = input::load(&args.input)?;
    let puzzles = loaded.pack.sets.iter_mut().flat_map(|set| &mut set.puzzles).collect();
    terminal::tell_notes(&find_solutions(puzzles, format, &args.finding));

    let real_path = |path: &PathBuf| fs::canonicalize(path).ok();
    let in_place = real_path(&args.input).is_some_and(|input| Some(input) == real_path(&args.output));
    ensure!(
        !in_place || loaded.notes.is_empty() && formats::write(&loaded.pack, format).notes.is_empty(),
        "converting {} in place would lose part of it: choose another name for OUT",
        args.input.display()
    );
    output::write_pack(&loaded.pack, format, &args.output).map(|()| Answer::Yes)
}

/// Gives each puzzle a solution if it lacks one, and a note for each that has none.
fn find_solutions(puzzles: Vec<&mut Puzzle>, format: Format, finding: &Finding) -> Vec<String> {
    let bar = terminal::progress_bar("Solving", puzzles.len());
    let find = |(index, puzzle): (usize, &mut Puzzle)| {
        bar.inc(1);
        // Plain text holds no solution, and needs one only to know the move limit.
        if format == Format::Text && puzzle.moves().is_some() {
            return None;
        }
        let problem = match finding.with_solution(puzzle) {
            Ok(solved) => {
                *puzzle = solved;
                puzzle.rating().is_none().then(|| "its stored solution does not win".into())?
            }
            Err(reason) => reason,
        };
        Some(format!("puzzle {}: {problem}", index + 1))
    };
    puzzles.into_par_iter().enumerate().filter_map(find).collect()
}
