//! `chainfall show`

use anyhow::Result;
use chainfall::formats::share_code;
use chainfall::{Pack, Puzzle};

use super::drawing::{self, TextPicture};
use super::input::{Numbered, Selection};
use super::searching::{self, Finding};
use super::{Answer, terminal};
use crate::words::counted;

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
        let solved = args.finding.with_solution(entry.puzzle);
        let text = if args.json {
            terminal::json_line(solved.as_ref().unwrap_or(entry.puzzle))
        } else {
            describe(entry, &solved)
        };
        (text, true)
    })
}

fn preface(pack: &Pack) -> String {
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

fn describe(entry: &Numbered, solved: &Result<Puzzle, String>) -> String {
    let puzzle = solved.as_ref().unwrap_or(entry.puzzle);
    let mut lines = Vec::new();
    if let Some(name) = entry.opens_set.filter(|name| !name.is_empty()) {
        lines.push(format!("== {} ==\n", terminal::harmless(name)));
    }
    let limit = puzzle.moves().map_or("no move limit".into(), |moves| counted(moves, "move"));
    let name =
        if puzzle.name().is_empty() { String::new() } else { format!(" ({})", terminal::harmless(puzzle.name())) };
    lines.push(format!("Puzzle {}: {limit}{name}", entry.number));
    lines.extend(TextPicture::of(&puzzle.stack()).lines(&[]).iter().map(|line| line.trim_end().to_owned()));
    lines.push(match (solved, puzzle.replay().map(|replay| replay.clears()).zip(puzzle.rating())) {
        (Err(reason), _) => format!("  Not rated: {reason}"),
        (Ok(_), None) => "  Not rated: the stored solution does not win".into(),
        (Ok(_), Some((clears, rating))) => format!(
            "  Chain of {} (clears {}), difficulty {}, coolness {}",
            clears.len(),
            drawing::clears(&clears),
            rating.difficulty,
            rating.coolness
        ),
    });
    if !puzzle.hint().is_empty() {
        lines.push(format!("  Hint: {}", terminal::harmless(puzzle.hint())));
    }
    lines.push(format!("  Share code: {}\n\n", share_code(puzzle)));
    lines.join("\n")
}
