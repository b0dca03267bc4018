//! `chainfall show`

use anyhow::Result;
use chainfall::formats::code_of;
use chainfall::live::{Level, LivePuzzle};
use chainfall::{AnyPuzzle, MixedPack, Puzzle};

use super::input::{Numbered, Selection};
use super::searching::{self, Finding};
use super::{Answer, drawing, live, terminal};
use crate::words::{self, counted};

/// Draw the puzzles in the terminal, with their ratings and share codes
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  chainfall show pack.ron --puzzle 2\n  chainfall generate | chainfall show -")]
pub struct Args {
    #[command(flatten)]
    selection: Selection,
    #[command(flatten)]
    finding: Finding,
    /// Write JSON Lines
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<Answer> {
    let pack = args.selection.load()?;
    if !args.json {
        terminal::print(&preface(&pack))?;
    }
    searching::print_each("Solving", &args.selection.chosen(&pack), |entry| {
        // Only an ordinary puzzle needs its solution, to be rated.
        let solved = match entry.puzzle {
            AnyPuzzle::Ordinary(_) => args.finding.with_any_solution(entry.puzzle),
            live => Ok(live.clone()),
        };
        let text = if args.json {
            terminal::json_line(solved.as_ref().unwrap_or(entry.puzzle))
        } else {
            describe(entry, &solved)
        };
        (text, true)
    })
}

fn preface(pack: &MixedPack) -> String {
    let mut lines = Vec::new();
    if !pack.title.is_empty() {
        lines.push(console::style(terminal::harmless(&pack.title)).bold().to_string());
    }
    if !pack.author.is_empty() {
        lines.push(format!("By {}", terminal::harmless(&pack.author)));
    }
    lines.extend(pack.description.lines().map(terminal::harmless));
    if lines.is_empty() { String::new() } else { lines.join("\n") + "\n\n" }
}

fn describe(entry: &Numbered<AnyPuzzle>, solved: &Result<AnyPuzzle, String>) -> String {
    let puzzle = solved.as_ref().unwrap_or(entry.puzzle);
    let mut lines = Vec::new();
    if let Some(name) = entry.opens_set.filter(|name| !name.is_empty()) {
        lines.push(format!("== {} ==\n", terminal::harmless(name)));
    }
    let limit = puzzle.moves().map_or("no move limit".into(), |moves| counted(moves, "move"));
    let name =
        if puzzle.name().is_empty() { String::new() } else { format!(" ({})", terminal::harmless(puzzle.name())) };
    lines.push(format!("Puzzle {}: {limit}{name}", entry.number));
    lines.extend(drawing::layout_lines(&puzzle.layout()).iter().map(|line| line.trim_end().to_owned()));
    lines.push(match solved {
        Err(reason) => format!("  Not rated: {reason}"),
        Ok(AnyPuzzle::Ordinary(puzzle)) => ratings(puzzle),
        Ok(AnyPuzzle::Live(puzzle)) => live_terms(puzzle),
    });
    if !puzzle.hint().is_empty() {
        lines.push(format!("  Hint: {}", terminal::harmless(puzzle.hint())));
    }
    lines.push(format!("  Share code: {}\n\n", code_of(puzzle)));
    lines.join("\n")
}

fn ratings(puzzle: &Puzzle) -> String {
    let Some((replay, rating)) = puzzle.replay().zip(puzzle.rating()) else {
        return "  Not rated: the stored solution does not win".into();
    };
    let clears = replay.clears();
    let chain = format!("Chain of {} (clears {})", clears.len(), drawing::clears(&clears));
    format!("  {chain}, difficulty {}, coolness {}", rating.difficulty, rating.coolness)
}

fn live_terms(puzzle: &LivePuzzle) -> String {
    let setup = puzzle.setup();
    let mut text = format!(
        "  Live: {} (goal {}, start {}",
        words::goal(setup.goal).to_lowercase(),
        setup.goal,
        setup.start.name()
    );
    for (timer, frames) in [("stop", setup.stop), ("shake", setup.shake)].into_iter().filter(|&(_, frames)| frames > 0)
    {
        text += &format!(", {timer} {frames}");
    }
    text += ")";
    for (what, rows) in [("Garbage turns into", &setup.garbage_rows), ("Rows that rise", &setup.rising_rows)] {
        let rows: Vec<String> = rows.iter().map(|row| row.iter().map(|cell| cell.to_char()).collect()).collect();
        if !rows.is_empty() {
            text += &format!("\n  {what}: {}", rows.join(" "));
        }
    }
    if let Some(playback) = puzzle.replay(Level::default()) {
        text += &format!("\n  Stored keys: {}", live::ending(&playback).to_lowercase());
    }
    let skills = live::skills(puzzle, Level::default());
    if !skills.is_empty() {
        text += &format!("\n  Skills: {}", skills.join(", "));
    }
    text
}
