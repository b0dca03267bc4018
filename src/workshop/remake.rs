//! The generator's own steps, taken on a draft.

use super::annealing::{Aim, anneal};
use super::draft::Draft;
use super::error::WorkshopError;
use super::nearest::Nearest;
use crate::Puzzle;
use crate::chain::cpu::{Cpu, with_best_cpu};
use crate::chain::grid::Grid;
use crate::chain::{Move, Stack};
use crate::generate::lengthen::lengthen;
use crate::generate::outline::Outline;
use crate::generate::{Ending, Generator, Overrides, Settings, Shape, Span, random};
use crate::solve::Stopped;
use crate::solve::goal::Goal;
use crate::solve::prover::Prover;

/// A new step has this many tries. Those of the first half must have one finish.
const TRIES: u64 = 3_000;

/// A proved puzzle with the draft's move limit, whose chain is the draft's with one more step in front.
///
/// The chain is hidden again by new moves. Of several such puzzles it gives the one most like the draft. A draft with no
/// coloured block gets a chain of one step.
pub fn add_step(draft: &Draft, seed: u64, stop: impl Fn() -> bool) -> Result<Puzzle, WorkshopError> {
    add_step_on_best_cpu(draft, seed, &stop)
}

/// Not generic, so that the search is compiled once, in this crate.
fn add_step_on_best_cpu(draft: &Draft, seed: u64, stop: &dyn Fn() -> bool) -> Result<Puzzle, WorkshopError> {
    let moves = checked_moves(draft)?;
    let chain = with_best_cpu!(cpu => chain_of(cpu, draft, stop))?;
    // Each further move makes a proof about ten times as long.
    let wanted = [24, 24, 24, 24, 6].get(moves - 1).copied().unwrap_or(1);
    let mut found: Vec<(Stack, Vec<Move>)> = Vec::new();
    for number in 0..TRIES {
        let rng = &mut random::seeded(&[seed, number]);
        let unique = number < TRIES / 2;
        found.extend(with_best_cpu!(cpu => lengthen(cpu, chain, moves, unique, rng, stop))?);
        if found.len() == wanted || !unique && !found.is_empty() {
            break;
        }
    }
    let nearest = found.into_iter().min_by_key(|(stack, _)| stack.0.differences(&draft.grid).len());
    let puzzle = nearest.and_then(|(stack, solution)| Puzzle::new(stack, Some(moves), Some(solution)).ok());
    puzzle.ok_or(WorkshopError::NoneFound)
}

/// The cells as the draft's chain is about to start.
fn chain_of(cpu: impl Cpu, draft: &Draft, stop: &dyn Fn() -> bool) -> Result<Grid, WorkshopError> {
    let win = if draft.grid.has_match() {
        draft.grid.settle(cpu, &mut ()).blocks().is_empty().then(Vec::new)
    } else {
        Prover::new(cpu, stop).shortest(&draft.grid, draft.moves(), Goal::OneChain)?
    };
    Ok(draft.grid.after_swaps(&win.ok_or(WorkshopError::NoChain)?))
}

/// A new proved puzzle with the draft's column heights, move limit and number of stones.
pub fn recolor(draft: &Draft, seed: u64, stop: impl Fn() -> bool + Sync) -> Result<Puzzle, WorkshopError> {
    recolor_on_best_cpu(draft, seed, &stop)
}

/// Not generic, so that the search is compiled once, in this crate.
fn recolor_on_best_cpu(draft: &Draft, seed: u64, stop: &(dyn Fn() -> bool + Sync)) -> Result<Puzzle, WorkshopError> {
    let moves = checked_moves(draft)?;
    if draft.grid.blocks().len() < 3 {
        return Err(WorkshopError::TooSmall);
    }
    if let Some(puzzle) = generate(&draft.grid, moves as u32, seed, stop)? {
        return Ok(puzzle);
    }
    // The generator builds from plain figures, and an odd outline may hold none of its chains.
    let found = with_best_cpu!(cpu => {
        let mut nearest = Nearest::new(cpu, draft.grid, moves, 1, stop);
        anneal(cpu, &mut nearest, Aim::AnyColors, seed, stop)?;
        nearest.best_first().next()
    });
    found.ok_or(WorkshopError::NoneFound)
}

fn generate(
    outline: &Grid,
    moves: u32,
    seed: u64,
    stop: &(dyn Fn() -> bool + Sync),
) -> Result<Option<Puzzle>, Stopped> {
    let stones = outline.stones().len() as u32;
    let asked = Overrides {
        count: Some(1),
        moves: Some(Span::new(moves, moves)),
        chain: Some(Span::ANY),
        colors: Some(Span::ANY),
        stones: Some(Span::new(stones, stones)),
        shape: Some(Shape::Heights(Outline::of(outline).0)),
        ..Overrides::default()
    };
    let Ok(generator) = Generator::new(asked.settings(), seed) else { return Ok(None) };
    let mut generated = generator.run_until(|_| stop());
    if generated.ending == Ending::Stopped { Err(Stopped) } else { Ok(generated.puzzles.pop()) }
}

fn checked_moves(draft: &Draft) -> Result<usize, WorkshopError> {
    let most = Settings::MOVES.max as usize;
    if draft.moves() <= most { Ok(draft.moves()) } else { Err(WorkshopError::MoveLimit(draft.moves(), most)) }
}
