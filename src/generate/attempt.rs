//! One try at a puzzle. What comes of it depends only on the seed, the settings and its number.

use super::build::{Chain, build};
use super::cull::Rated;
use super::filter::{has_decoy, likeness};
use super::pick::{Plan, pick};
use super::random::{self, Rng};
use super::scramble::scramble;
use super::settings::Settings;
use super::stats::Stage;
use crate::chain::cpu::{Cpu, with_best_cpu};
use crate::chain::grid::Grid;
use crate::puzzle::difficulty;
use crate::solve::Stopped;
use crate::{Puzzle, Rating};

/// A chain that has passed the cheap checks, and waits for its scramble and proof.
pub struct Draft {
    chain: Chain,
    plan: Plan,
    rng: Rng,
}

pub struct Proved {
    pub rated: Rated,
    pub likeness: Grid,
}

impl Draft {
    pub fn new(settings: &Settings, seed: u64, moves: usize, number: u64) -> Result<Self, Stage> {
        // With the chain range mixed in, one seed gives unrelated puzzles at two difficulties.
        let mut rng = random::seeded(&[seed, settings.chain.max.into(), moves as u64, number]);
        let plan = pick(settings, moves, &mut rng);
        let chain = build(&plan, &mut rng).ok_or(Stage::Build)?;
        if chain.grid.height() + moves < settings.height.min as usize {
            return Err(Stage::Height);
        }
        if settings.rating.is_some_and(|range| !range.contains(difficulty(&chain.grid, moves))) {
            return Err(Stage::Rating);
        }
        Ok(Self { chain, plan, rng })
    }

    pub fn clears(&self) -> &[usize] {
        &self.chain.clears
    }

    pub fn finish(&self, settings: &Settings, stop: &dyn Fn() -> bool) -> Result<Result<Proved, Stage>, Stopped> {
        with_best_cpu!(cpu => self.finish_on(cpu, settings, stop))
    }

    fn finish_on(
        &self,
        cpu: impl Cpu,
        settings: &Settings,
        stop: &dyn Fn() -> bool,
    ) -> Result<Result<Proved, Stage>, Stopped> {
        let scrambled = scramble(cpu, self.chain.grid, &self.plan, settings, &mut self.rng.clone(), stop)?;
        Ok(scrambled.and_then(|(stack, solution)| {
            if settings.decoy && self.plan.moves == 1 && !has_decoy(&stack) {
                return Err(Stage::Decoy);
            }
            let puzzle = Puzzle::new(stack, Some(self.plan.moves), Some(solution)).map_err(|_| Stage::Build)?;
            let rating = Rating::new(&stack.0, self.plan.moves, self.clears());
            Ok(Proved { rated: Rated { puzzle, rating }, likeness: likeness(&stack) })
        }))
    }
}
