//! `chainfall render`

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use chainfall::Puzzle;

use super::input::{Numbered, Selection};
use super::searching::Finding;
use super::{Answer, output, terminal};
use crate::art::picture::{self, MAX_SHEET};
use crate::art::theme::Palette;

/// Draw a solution as a GIF, or a puzzle or a whole pack as a PNG
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  chainfall render pack.ron --puzzle 5 -o chain.gif    The solution, looping
  chainfall render pack.ron --puzzle 5 -o five.png     The puzzle, with no spoiler
  chainfall render pack.ron -o sheet.png               A contact sheet")]
pub struct Args {
    #[command(flatten)]
    selection: Selection,
    /// The picture to write, ending in .gif or .png. Without --puzzle, a GIF shows the first puzzle
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Use the colour-blind palette
    #[arg(long)]
    color_blind: bool,
    #[command(flatten)]
    finding: Finding,
}

enum Kind {
    Gif,
    Png,
}

pub fn run(args: &Args) -> Result<Answer> {
    let kind = kind_by_ending(&args.output)?;
    output::check_writable(&args.output)?;
    let pack = args.selection.load()?;
    let palette = if args.color_blind { Palette::ColorBlind } else { Palette::Classic };
    let chosen = args.selection.chosen(&pack);
    let bytes = match (kind, chosen.as_slice()) {
        (Kind::Gif, [Numbered { number, puzzle, .. }, ..]) => match film(puzzle, &args.finding, palette) {
            Ok(bytes) => bytes,
            Err(reason) => {
                terminal::tell(&format!("Puzzle {number}: {reason}"));
                return Ok(Answer::No);
            }
        },
        (Kind::Png, [only]) => picture::puzzle_png(only.puzzle, palette),
        (_, all) => {
            ensure!(
                all.len() <= MAX_SHEET,
                "a sheet holds {MAX_SHEET} puzzles, not {}: choose one with --puzzle",
                all.len()
            );
            picture::sheet_png(&pack.title, &pack.puzzles().cloned().collect::<Vec<_>>(), palette)
        }
    };
    output::write_file(&args.output, &bytes)?;
    terminal::tell(&format!("Wrote {}", args.output.display()));
    Ok(Answer::Yes)
}

fn kind_by_ending(path: &Path) -> Result<Kind> {
    match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("gif") => Ok(Kind::Gif),
        Some("png") => Ok(Kind::Png),
        _ => bail!("cannot tell what picture {} is: end its name with .gif or .png", path.display()),
    }
}

/// The GIF of a puzzle's solution, or why there is none.
fn film(puzzle: &Puzzle, finding: &Finding, palette: Palette) -> Result<Vec<u8>, String> {
    let puzzle = finding.with_solution(puzzle)?;
    let moves = puzzle.winning_solution().ok_or("its stored solution does not win")?;
    Ok(picture::solution_gif(puzzle.stack(), moves, palette, &|_| true).expect("nothing cancels it"))
}
