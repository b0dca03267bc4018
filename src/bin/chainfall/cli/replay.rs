//! `chainfall replay`

use anyhow::Result;
use chainfall::chain::{Event, Stack, Turn};
use chainfall::{Puzzle, Replay};
use serde::Serialize;

use super::drawing::{self, TextPicture};
use super::input::{Numbered, Selection};
use super::searching::{self, Finding};
use super::{Answer, terminal};
use crate::words::counted;

/// Play each stored solution step by step
#[derive(clap::Args)]
#[command(after_help = "Example:\n  chainfall replay pack.ron --puzzle 5")]
pub struct Args {
    #[command(flatten)]
    selection: Selection,
    #[command(flatten)]
    finding: Finding,
    /// Write JSON Lines
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct ReplayLine<'a> {
    #[serde(flatten)]
    puzzle: &'a Puzzle,
    solved: bool,
}

pub fn run(args: &Args) -> Result<Answer> {
    let pack = args.selection.load()?;
    searching::print_each("Replaying", &args.selection.chosen(&pack), |&Numbered { number, puzzle, .. }| {
        let found = args.finding.with_solution(puzzle);
        let puzzle = found.as_ref().unwrap_or(puzzle);
        let replay = puzzle.replay();
        let solved = replay.as_ref().is_some_and(|replay| replay.solved);
        let text = match replay {
            _ if args.json => terminal::json_line(&ReplayLine { puzzle, solved }),
            Some(replay) => {
                format!("Puzzle {number}\n\n{}{}\n\n", pictures(puzzle.stack(), &replay), result(puzzle, &replay))
            }
            None => format!("Puzzle {number}: {}\n\n", found.as_ref().err().map_or("", |reason| reason)),
        };
        (text, solved)
    })
}

fn pictures(mut stack: Stack, replay: &Replay) -> String {
    let mut panels = Vec::new();
    for (turn, number) in replay.turns.iter().zip(1..) {
        panels.extend(panels_of(&stack, turn, number));
        stack = turn.after();
    }
    if !stack.is_cleared() {
        panels.push(("Left over".into(), TextPicture::of(&stack).lines(&[])));
    }
    drawing::side_by_side(&panels)
}

/// The stack just before the swap, and just before each step.
fn panels_of(stack: &Stack, turn: &Turn, number: usize) -> Vec<(String, Vec<String>)> {
    let mut picture = TextPicture::of(stack);
    let mut panels = Vec::new();
    for event in turn.events() {
        match event {
            Event::Swap(swap) => {
                let (column, row) = (swap.column(), swap.row());
                panels.push((format!("Move {number}: {swap}"), picture.lines(&[(column, row), (column + 1, row)])));
            }
            Event::Fall(_) => {}
            Event::Clear(cleared) => {
                panels.push((format!("Step {}: {} clear", panels.len(), cleared.len()), picture.lines(cleared)));
            }
        }
        event.apply(&mut picture.cells);
    }
    panels
}

fn result(puzzle: &Puzzle, replay: &Replay) -> String {
    let played = replay.turns.len();
    let clears = replay.clears();
    if replay.solved {
        format!("Solved in {}, with a chain of {}.", counted(played, "move"), clears.len())
    } else if puzzle.moves().is_some_and(|limit| played > limit) {
        "Not solved: it takes more moves than the limit.".into()
    } else {
        "Not solved: blocks are left over.".into()
    }
}
