//! For long puzzles, choosing a chain before its proof, which takes thousands of times as long as building it.

use super::attempt::Draft;
use super::pick::Planner;
use super::scramble::LONG;
use super::settings::Settings;
use super::stats::Stage;
use super::style::Style;
use crate::puzzle::coolness;

/// The coolest of eight is about as cool as one from the cooler half, even once the next choice has had its say.
const CHAINS_PER_HEAT: u64 = 8;
/// Of the winners of so many heats, the one whose colours can be scattered most is taken. Each further sideways step
/// that a stack needs makes its proof about half as long.
const HEATS: u64 = 16;
/// With fewer blocks, a proof is quick enough as it is.
const BLOCKS_OF_A_LARGE_STACK: usize = 24;

/// Whether drafts are chosen here, and so need no culling once they are proved.
pub fn applies(settings: &Settings, moves: usize) -> bool {
    moves >= LONG && settings.style != Style::Classic
}

/// The draft of the attempt with this number.
pub fn draft(planner: &Planner, seed: u64, moves: usize, number: u64) -> Result<Draft, Stage> {
    if !applies(planner.settings, moves) {
        return Draft::new(planner, seed, moves, number);
    }
    let heat = |heat: u64| {
        let first = (number * HEATS + heat) * CHAINS_PER_HEAT;
        let drafts = (first..first + CHAINS_PER_HEAT).map(|number| Draft::new(planner, seed, moves, number));
        let coolest = drafts.max_by_key(|draft| draft.as_ref().ok().map(|draft| coolness(draft.clears())));
        coolest.unwrap_or(Err(Stage::Build))
    };
    let first = heat(0)?;
    let heats = if first.clears().iter().sum::<usize>() < BLOCKS_OF_A_LARGE_STACK { 1 } else { HEATS };
    let winners = std::iter::once(first).chain((1..heats).flat_map(heat));
    winners.max_by_key(|draft| draft.scatter(planner.settings)).ok_or(Stage::Build)
}
