//! `chainfall check`

use anyhow::Result;
use chainfall::chain::{Move, Stack};
use chainfall::solve::{Solver, Verdict};
use serde::Serialize;

use super::input::Numbered;
use super::searching::{self, SearchArgs};
use super::{Answer, drawing, terminal};

/// Prove each puzzle again, trusting nothing stored
///
/// A puzzle is proved when it can be won in just its move limit and no fewer, and only by setting everything off with
/// the last move. One with the stack of an earlier one, even mirrored, shifted or recoloured, is named as a repeat.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  chainfall check pack.ron\n  chainfall generate --json | chainfall check - --json")]
pub struct Args {
    #[command(flatten)]
    search: SearchArgs,
}

#[derive(Serialize)]
struct CheckLine {
    stack: Stack,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<usize>,
    proved: bool,
    #[serde(flatten)]
    detail: Detail,
    #[serde(skip_serializing_if = "Option::is_none")]
    repeats: Option<usize>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Detail {
    Proved {
        unique: bool,
        timing_safe: bool,
        #[serde(skip_serializing_if = "Option::is_none")]
        rival: Option<Vec<Move>>,
    },
    NotProved {
        reason: String,
    },
}

pub fn run(args: &Args) -> Result<Answer> {
    let pack = args.search.load()?;
    let all_repeats = pack.repeats();
    args.search.print_each_of(&pack, "Proving", terminal::print, |&Numbered { number, puzzle, .. }| {
        let verdict = Solver::new().prove(puzzle, searching::timer(args.search.timeout));
        let moves = if let Ok(Verdict::Proved { moves, .. }) = verdict { Some(moves) } else { puzzle.moves() };
        let mut rivalry = String::new();
        let detail = match verdict {
            Ok(Verdict::Proved { unique, timing_safe, solution, rival, .. }) => {
                let beside =
                    |rival: &[Move]| format!("; {} is a rival of {}", drawing::moves(rival), drawing::moves(&solution));
                rivalry = rival.as_deref().map(beside).unwrap_or_default();
                Detail::Proved { unique, timing_safe, rival }
            }
            Ok(Verdict::Flawed(flaw)) => Detail::NotProved { reason: flaw.to_string() },
            Err(_) => Detail::NotProved { reason: format!("the search {}", searching::why_stopped()) },
        };
        let proved = matches!(detail, Detail::Proved { .. });
        let repeats = all_repeats[number - 1];
        let repeat = repeats.map(|first| format!("; it repeats puzzle {first}")).unwrap_or_default();
        let not = |so: bool| if so { "" } else { "not " };
        let text = match detail {
            _ if args.search.json => {
                terminal::json_line(&CheckLine { stack: puzzle.stack(), moves, proved, detail, repeats })
            }
            Detail::Proved { unique, timing_safe, .. } => {
                format!(
                    "Puzzle {number}: proved ({}unique, {}timing-safe){rivalry}{repeat}\n",
                    not(unique),
                    not(timing_safe)
                )
            }
            Detail::NotProved { reason } => format!("Puzzle {number}: not proved: {reason}{repeat}\n"),
        };
        (text, proved)
    })
}
