//! One try at a puzzle. What comes of it depends only on the seed, the settings and its number.

use super::build::{Chain, build};
use super::filter::has_decoy;
use super::pick::{Plan, Planner};
use super::random::{self, Rng};
use super::scramble::{scatter, scramble};
use super::settings::Settings;
use super::span::Span;
use super::stats::{Failure, Stage};
use super::stones;
use super::style::Style;
use crate::chain::Stack;
use crate::chain::cpu::{Cpu, with_best_cpu};
use crate::explain::{MOST_ROUGH_EFFORT, effort, rough_effort, techniques};
use crate::puzzle::difficulty;
use crate::{Puzzle, Rating};

/// A rough effort is seldom wrong by more than this factor.
const ROUGHNESS: u32 = 2;

/// A chain that has passed the cheap checks, and waits for its scramble and proof.
pub struct Draft {
    chain: Chain,
    plan: Plan,
    rng: Rng,
}

/// A proved puzzle that meets the settings.
pub struct Candidate {
    pub puzzle: Puzzle,
    pub rating: Rating,
    pub effort: Effort,
    pub likeness: Stack,
}

/// What is known of a candidate's effort, which takes longer to work out than its proof.
#[derive(Clone, Copy)]
pub enum Effort {
    Unknown,
    Rough(u32),
    Exact(u32),
}

impl Effort {
    pub fn best_guess(self) -> u32 {
        match self {
            Self::Unknown => 0,
            Self::Rough(effort) | Self::Exact(effort) => effort,
        }
    }
}

impl Draft {
    pub fn new(planner: &Planner, seed: u64, moves: usize, number: u64) -> Result<Self, Stage> {
        let settings = planner.settings;
        // With the chain range mixed in, one seed gives unrelated puzzles at two difficulties.
        let mut rng = random::seeded(&[seed, settings.chain.max.into(), moves as u64, number]);
        let plan = planner.pick(moves, &mut rng);
        let mut chain = build(&plan, &mut rng).ok_or(Stage::Build)?;
        if settings.style == Style::Classic && plan.outline.is_none() {
            chain.grid = chain.grid.centered();
        }
        if chain.grid.height() + moves < settings.height.min as usize {
            return Err(Stage::Height);
        }
        if settings.rating.is_some_and(|range| !range.contains(difficulty(&chain.grid, moves))) {
            return Err(Stage::Rating);
        }
        if stones::uncovered(&chain.grid) > moves {
            return Err(Stage::Stones);
        }
        Ok(Self { chain, plan, rng })
    }

    pub fn clears(&self) -> &[usize] {
        &self.chain.clears
    }

    /// The sideways steps that its stack will need, if no reverse move is refused.
    pub fn scatter(&self, settings: &Settings) -> usize {
        scatter(self.chain.grid, &self.plan, settings, &mut self.rng.clone())
    }

    pub fn finish(&self, settings: &Settings, stop: &dyn Fn() -> bool) -> Result<Candidate, Failure> {
        let puzzle = with_best_cpu!(cpu => self.prove(cpu, settings, stop))?;
        if settings.technique.is_some_and(|wanted| !techniques(&puzzle).contains(&wanted)) {
            return Err(Stage::Technique.into());
        }
        let effort = match (settings.effort, settings.style) {
            (Some(range), _) => Effort::Exact(effort_within(range, &puzzle).ok_or(Stage::Effort)?),
            (None, Style::Classic) => Effort::Rough(rough_effort(&puzzle, u32::MAX)),
            (None, _) => Effort::Unknown,
        };
        let rating = Rating::new(&puzzle.stack().0, self.plan.moves, self.clears());
        Ok(Candidate { likeness: puzzle.stack().canonical(), puzzle, rating, effort })
    }

    fn prove(&self, cpu: impl Cpu, settings: &Settings, stop: &dyn Fn() -> bool) -> Result<Puzzle, Failure> {
        let (stack, solution) = scramble(cpu, self.chain.grid, &self.plan, settings, &mut self.rng.clone(), stop)?;
        if settings.decoy && self.plan.moves == 1 && !has_decoy(&stack) {
            return Err(Stage::Decoy.into());
        }
        if !stones::all_matter(cpu, &stack.0, &solution, stop)? {
            return Err(Stage::Stones.into());
        }
        Ok(Puzzle::new(stack, Some(self.plan.moves), Some(solution)).map_err(|_| Stage::Build)?)
    }
}

/// The effort, if it is in the range. Most puzzles are far outside, and a rough look settles those.
fn effort_within(range: Span, puzzle: &Puzzle) -> Option<u32> {
    let too_high = range.max.saturating_mul(ROUGHNESS).saturating_add(2);
    let rough = rough_effort(puzzle, too_high);
    let is_near = rough < too_high && rough * ROUGHNESS >= range.min.min(MOST_ROUGH_EFFORT * ROUGHNESS);
    is_near.then(|| effort(puzzle)).flatten().filter(|&effort| range.contains(effort))
}
