//! Stages 2 and 3: a chain, built backward.
//!
//! The last step goes on a board that is empty but for the stones. Each earlier [step](super::step) is pushed in so
//! that it breaks up the matches that stand there. When it clears, the blocks fall back to just where they were, and so
//! the rest of the chain is known to work.

use super::pick::Plan;
use super::step::Step;
use super::stones;
use crate::chain::grid::Grid;
use crate::generate::random::Rng;

/// After this many draws of figures that found no place, two steps are taken back.
const DRAWS_PER_STEP: usize = 5;
/// Few figures break up a big finish, so the step before one gets more draws.
const DRAWS_BEFORE_A_BIG_FINISH: usize = 30;
/// The work, in tries at a step for each planned step, after which a chain is given up.
const PATIENCE: usize = 20;

/// A stack that is about to clear itself.
pub(super) fn build(plan: &Plan, rng: &mut Rng) -> Option<Grid> {
    let stones = stones::lay(plan, rng)?;
    let mut grids: Vec<Grid> = Vec::with_capacity(plan.steps);
    for _ in 0..PATIENCE * plan.steps {
        let step = Step::new(plan, grids.last().copied().unwrap_or(stones), plan.steps - grids.len() - 1);
        let draws = if grids.len() == 1 && plan.finish > 3 { DRAWS_BEFORE_A_BIG_FINISH } else { DRAWS_PER_STEP };
        match (0..draws).find_map(|_| step.draw(rng)) {
            Some(grid) => grids.push(grid),
            None => grids.truncate(grids.len().saturating_sub(2)),
        }
        if grids.len() == plan.steps {
            return grids.pop();
        }
    }
    None
}
