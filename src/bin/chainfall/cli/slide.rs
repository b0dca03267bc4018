//! `chainfall slide`, and `chainfall slide solve`

use std::path::Path;

use anyhow::{Context, Result, ensure};
use chainfall::formats;
use chainfall::slide::{Board, Solution, SolveError, Solver};
use serde::Serialize;

use super::{Answer, input, play, terminal};
use crate::words::counted;

const MAX_BOARDS: usize = 200_000;

/// Play Sliding, or solve a sliding board
#[derive(clap::Args)]
#[command(
    args_conflicts_with_subcommands = true,
    after_help = "Examples:\n  chainfall slide --seed 7\n  chainfall slide solve \"1 2 3/4 0 6/7 5 8\""
)]
pub struct Args {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::SeedArgs,
}

#[derive(clap::Subcommand)]
enum Command {
    Solve(SolveArgs),
}

/// Solve a board from 2x2 to 8x8: by a shortest solution up to 12 cells and on 4x4, and by a good one otherwise
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  chainfall slide solve \"1 2 3/4 0 6/7 5 8\"
  chainfall slide solve - --json < boards.txt")]
struct SolveArgs {
    /// Rows joined by /, with 0 for the gap; or - for one board a line on standard input
    #[arg(required = true)]
    board: Vec<String>,
    /// Nodes to search for a shortest solution, before settling for a good one
    #[arg(long, value_name = "N", default_value_t = Solver::DEFAULT_BUDGET)]
    budget: u64,
    /// Write JSON Lines
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Line<'a> {
    Solved { board: String, moves: usize, optimal: bool, tiles: &'a [u8] },
    Unsolvable { board: String, reason: String },
}

pub fn run(args: &Args) -> Result<Answer> {
    let Some(Command::Solve(args)) = &args.command else { return play::slide(&args.play) };
    // A board typed without quotes arrives as many arguments.
    let boards = match args.board.join(" ").as_str() {
        "-" => read_boards().context("standard input")?,
        board => vec![board.parse()?],
    };

    let mut solver = Solver::with_budget(args.budget);
    let mut all_solved = true;
    let bar = terminal::progress_bar("Solving", boards.len());
    for (number, board) in (1..).zip(&boards) {
        let outcome = solver.solve(board);
        all_solved &= outcome.is_ok();
        let text = match args.json {
            true => json(board, &outcome),
            false if boards.len() > 1 => format!("Board {number}: {}\n", words(&outcome)),
            false => words(&outcome) + "\n",
        };
        bar.suspend(|| terminal::print(&text))?;
        bar.inc(1);
    }
    Ok(all_solved.into())
}

/// Every line is checked before any is solved, so a slip in the last one does not waste the wait.
fn read_boards() -> Result<Vec<Board>> {
    let text = formats::decode_text(&input::bytes(Path::new("-"))?)?;
    let mut boards = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        let line = line.split('#').next().unwrap_or_default().trim().trim_matches('"');
        if !line.is_empty() {
            ensure!(boards.len() < MAX_BOARDS, "it has more than the limit of {MAX_BOARDS} boards");
            boards.push(line.parse().with_context(|| format!("line {number}"))?);
        }
    }
    ensure!(!boards.is_empty(), "it holds no board, such as 1 2 3/4 0 6/7 5 8");
    Ok(boards)
}

fn json(board: &Board, outcome: &Result<Solution, SolveError>) -> String {
    let board = board.to_string();
    terminal::json_line(&match outcome {
        Ok(found) => {
            Line::Solved { board, moves: found.tiles().len(), optimal: found.is_optimal(), tiles: found.tiles() }
        }
        Err(error) => Line::Unsolvable { board, reason: error.to_string() },
    })
}

fn words(outcome: &Result<Solution, SolveError>) -> String {
    match outcome {
        Ok(solution) if solution.tiles().is_empty() => "already solved".into(),
        Ok(solution) => {
            let quality = if solution.is_optimal() { "optimal" } else { "not proved optimal" };
            let tiles: Vec<String> = solution.tiles().iter().map(u8::to_string).collect();
            format!("{} ({quality}): {}", counted(tiles.len(), "move"), tiles.join(" "))
        }
        Err(error) => error.to_string(),
    }
}
