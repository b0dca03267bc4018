//! `chainfall render`

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use chainfall::{AnyPuzzle, explain};
use rayon::prelude::*;

use super::input::{Numbered, Selection};
use super::searching::Finding;
use super::{Answer, output, terminal};
use crate::art::picture::{self, MAX_SHEET, SheetEntry};
use crate::art::theme::Palette;

/// Draw a solution as a GIF, or a puzzle or a whole pack as a PNG
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  chainfall render pack.ron --puzzle 5 -o chain.gif    The solution, looping
  chainfall render pack.ron --puzzle 5 -o five.png     The puzzle, with no spoiler
  chainfall render pack.ron -o sheet.png               A contact sheet, with set names and ratings")]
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

enum PictureKind {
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
        (PictureKind::Gif, [_, _, ..]) if args.selection.puzzle.is_some() => {
            bail!("a GIF shows one puzzle: give --puzzle one number")
        }
        (PictureKind::Gif, [Numbered { number, puzzle, .. }, ..]) => match film(puzzle, &args.finding, palette) {
            Ok(bytes) => bytes,
            Err(reason) => {
                terminal::tell(&format!("Puzzle {number}: {reason}"));
                return Ok(Answer::No);
            }
        },
        (PictureKind::Png, [only]) => picture::puzzle_png(only.puzzle, palette),
        (_, all) => sheet(&pack.title, all, &args.finding, palette)?,
    };
    output::write_file(&args.output, &bytes)?;
    terminal::tell(&format!("Wrote {}", args.output.display()));
    Ok(Answer::Yes)
}

fn kind_by_ending(path: &Path) -> Result<PictureKind> {
    match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("gif") => Ok(PictureKind::Gif),
        Some("png") => Ok(PictureKind::Png),
        _ => bail!("cannot tell what picture {} is: end its name with .gif or .png", path.display()),
    }
}

/// The GIF of a puzzle's solution, or why there is none.
fn film(puzzle: &AnyPuzzle, finding: &Finding, palette: Palette) -> Result<Vec<u8>, String> {
    const PERCENT: usize = 100;
    const LOSES: &str = "its stored solution does not win";
    let bar = terminal::progress_bar("Solving", 1);
    let puzzle = finding.with_any_solution(puzzle)?;
    drop(bar);
    let bar = terminal::progress_bar("Drawing", PERCENT);
    let proceed = |done: f32| {
        bar.set_position((done * PERCENT as f32) as u64);
        true
    };
    let bytes = match &puzzle {
        AnyPuzzle::Ordinary(it) => {
            picture::solution_gif(it.stack(), it.winning_solution().ok_or(LOSES)?, palette, &proceed)
        }
        AnyPuzzle::Live(it) => picture::live_gif(it.setup(), it.winning_solution().ok_or(LOSES)?, palette, &proceed),
    };
    Ok(bytes.expect("nothing cancels it"))
}

/// The contact sheet. Its ratings need solutions, so those that are missing are sought.
fn sheet(title: &str, chosen: &[Numbered<AnyPuzzle>], finding: &Finding, palette: Palette) -> Result<Vec<u8>> {
    ensure!(
        chosen.len() <= MAX_SHEET,
        "a sheet holds {MAX_SHEET} puzzles, not {}: choose some with --puzzle",
        chosen.len()
    );
    let on_sheet = |entry: &Numbered<AnyPuzzle>| SheetEntry {
        number: entry.number,
        puzzle: entry.puzzle.clone(),
        opens_set: entry.opens_set.map(String::from),
        effort: None,
    };
    let mut entries: Vec<SheetEntry> = chosen.iter().map(on_sheet).collect();
    let rated = entries.iter_mut().filter(|entry| entry.puzzle.as_ordinary().is_some());
    terminal::tell_notes(&finding.solve_each(rated.map(|entry| (entry.number, &mut entry.puzzle))));
    let bar = terminal::progress_bar("Rating", entries.len());
    entries.par_iter_mut().for_each(|entry| {
        entry.effort = entry.puzzle.as_ordinary().and_then(explain::effort);
        bar.inc(1);
    });
    Ok(picture::pack_sheet_png(title, &entries, palette))
}
