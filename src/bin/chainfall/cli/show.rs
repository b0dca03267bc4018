//! `chainfall show`

use anyhow::Result;
use chainfall::Puzzle;
use chainfall::formats::share_code;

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
    if !args.json && !pack.title.is_empty() {
        terminal::print(&format!("{}\n\n", console::style(terminal::harmless(&pack.title)).bold()))?;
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

fn describe(entry: &Numbered, solved: &Result<Puzzle, String>) -> String {
    let puzzle = solved.as_ref().unwrap_or(entry.puzzle);
    let mut lines = Vec::new();
    if let Some(name) = entry.opens_set.filter(|name| !name.is_empty()) {
        lines.push(format!("== {} ==\n", terminal::harmless(name)));
    }
    let limit = puzzle.moves().map_or("no move limit".into(), |moves| counted(moves, "move"));
    lines.push(format!("Puzzle {}: {limit}", entry.number));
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
    lines.push(format!("  Share code: {}\n\n", share_code(puzzle)));
    lines.join("\n")
}
