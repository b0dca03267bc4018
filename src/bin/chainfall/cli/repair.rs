//! `chainfall repair`

use anyhow::Result;
use chainfall::solve::{Rule, complete, solve};
use chainfall::workshop::{Draft, Repair, repair};
use chainfall::{Pack, Puzzle, Set, formats};

use super::input::Numbered;
use super::reworking::{Reworked, Reworking};
use super::{Answer, searching};
use crate::words::counted;

const MOST_REPAIRS: usize = 5;
/// How deep a stack with no move limit is searched for one.
const MOST_MOVES_SOUGHT: usize = 4;

/// Find up to five proved puzzles nearest to each stack
#[derive(clap::Args)]
#[command(after_help = "\
A stack in plain text may hold a line. The changed cells stand in brackets.
With --timeout, it gives the nearest found by then.

Examples:
  chainfall repair ...2../11.121 --moves 2
  chainfall repair sketch.txt -o repaired.ron")]
pub struct Args {
    #[command(flatten)]
    reworking: Reworking,
    /// The move limit, up to 20 [default: the puzzle's, or its shortest solution's up to 4, or else 3]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=Puzzle::MAX_MOVES as i64))]
    moves: Option<u8>,
}

pub fn run(args: &Args) -> Result<Answer> {
    let mut sketches = Vec::new();
    let pack = args.reworking.search.selection.load_or(|bytes| {
        sketches = formats::read_drafts(bytes).ok()?;
        stand_ins(&sketches)
    })?;
    args.reworking.run(&pack, "Repairing", "not repaired", |&Numbered { number, puzzle: original, .. }| {
        let stop = searching::timer(args.reworking.search.timeout);
        let draft = sketches.get(number - 1).copied().unwrap_or_else(|| original.into());
        let moves = args.moves.map(usize::from).or_else(|| missing_limit(original));
        let draft = moves.map_or(draft, |moves| draft.with_moves(moves));
        let describe = |Repair { puzzle, changes, .. }| {
            let (puzzle, how) = match changes.len() {
                0 => (unchanged(original, puzzle, stop), "as it stands".into()),
                cells => (puzzle.with_name(original.name()), format!("with {} changed", counted(cells, "cell"))),
            };
            let caption = format!("proved in {} {how}", counted(draft.moves(), "move"));
            Reworked { puzzle, original: draft, caption, changes: Some(changes) }
        };
        Ok(repair(&draft, MOST_REPAIRS, stop)?.into_iter().map(describe).collect())
    })
}

/// A pack in which to number and choose sketches. One that holds a line is no puzzle, so a lone block has its place.
fn stand_ins(sketches: &[Draft]) -> Option<Pack> {
    let puzzle = |sketch: &Draft| {
        sketch.puzzle().or_else(|| Puzzle::new("1.....".parse().ok()?, Some(sketch.moves()), None).ok())
    };
    Some(Pack::new("", vec![Set::new("", None, sketches.iter().map(puzzle).collect::<Option<_>>()?)]))
}

/// For a bare stack, the length of its shortest solution, if that is found in a moment.
fn missing_limit(puzzle: &Puzzle) -> Option<usize> {
    if puzzle.moves().is_some() || puzzle.solution().is_some() {
        return None;
    }
    Some(solve(&puzzle.stack(), Rule::Free, MOST_MOVES_SOUGHT, || false).ok()??.len())
}

/// A puzzle that needs no repair keeps all that it had, and at another move limit its words.
fn unchanged(original: &Puzzle, proved: Puzzle, stop: impl Fn() -> bool) -> Puzzle {
    match complete(original, stop) {
        Ok(Some(whole)) if whole.moves() == proved.moves() => whole,
        _ => proved.with_name(original.name()).with_hint(original.hint()),
    }
}
