//! `chainfall solve`

use anyhow::Result;
use chainfall::Puzzle;
use chainfall::chain::{Move, Stack};
use chainfall::solve::{DEFAULT_MAX_MOVES, Rule, solve};
use serde::Serialize;

use super::input::Numbered;
use super::searching::{self, SearchArgs};
use super::{Answer, drawing, interrupt, terminal};
use crate::words::counted;

/// Find a shortest solution for each puzzle
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  chainfall solve pack.ron --puzzle 3
  echo '...1../..13../.1331./.22121' | chainfall solve - --rule chain --json")]
pub struct Args {
    #[command(flatten)]
    search: SearchArgs,
    /// What counts as a win
    #[arg(long, value_enum, ignore_case = true, default_value = "free")]
    rule: RuleName,
    /// The most moves, up to 20 [default: the puzzle's limit, or else 8]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=Puzzle::MAX_MOVES as i64))]
    max_moves: Option<u8>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum RuleName {
    /// Any move may clear
    Free,
    /// Only the last move may clear
    Chain,
}

#[derive(Serialize)]
struct SolveLine {
    stack: Stack,
    #[serde(flatten)]
    status: SolveStatus,
}

#[derive(Serialize)]
#[serde(tag = "status", rename_all = "lowercase")]
enum SolveStatus {
    Solved { moves: usize, solution: Vec<Move> },
    Unsolvable,
    Timeout,
}

pub fn run(args: &Args) -> Result<Answer> {
    let rule = match args.rule {
        RuleName::Free => Rule::Free,
        RuleName::Chain => Rule::Chain,
    };
    args.search.print_each("Solving", |&Numbered { number, puzzle, .. }| {
        let limit = args.max_moves.map(usize::from).or(puzzle.moves()).unwrap_or(DEFAULT_MAX_MOVES);
        let status = match solve(&puzzle.stack(), rule, limit, searching::timer(args.search.timeout)) {
            Ok(Some(solution)) => SolveStatus::Solved { moves: solution.len(), solution },
            Ok(None) => SolveStatus::Unsolvable,
            Err(_) => SolveStatus::Timeout,
        };
        let solved = matches!(status, SolveStatus::Solved { .. });
        let text = match status {
            _ if args.search.json => terminal::json_line(&SolveLine { stack: puzzle.stack(), status }),
            SolveStatus::Solved { moves, solution } => {
                format!("Puzzle {number}: solved in {}: {}\n", counted(moves, "move"), drawing::moves(&solution))
            }
            SolveStatus::Unsolvable => format!("Puzzle {number}: unsolvable: {}\n", searching::unsolvable(limit)),
            SolveStatus::Timeout if interrupt::asked() => format!("Puzzle {number}: interrupted\n"),
            SolveStatus::Timeout => format!("Puzzle {number}: out of time\n"),
        };
        (text, solved)
    })
}
