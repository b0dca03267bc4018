//! A search that keeps only the most promising positions after each swap.

use std::collections::HashSet;

use super::Work;
use super::estimate::Estimator;
use super::moments::{Moments, Retry};
use super::timing::Planned;
use crate::live::game::Game;
use crate::live::hand::Pace;

/// No solution that is sought has more swaps.
const MOST_SWAPS: usize = 60;
/// How many wins of one length are gathered, to choose the one with the widest windows.
const MOST_WINS: usize = 200;
/// The search gives up after so many swaps that bring it no nearer, since a wider one will do better.
const PATIENCE: usize = 10;

pub(super) struct Beam {
    pace: Pace,
    estimator: Estimator,
}

/// A swap from one of the positions that were kept, which is made only if it is kept too.
#[derive(Clone, Copy)]
struct Candidate {
    cost: u32,
    likeness: u64,
    parent: usize,
    planned: Planned,
}

impl Beam {
    pub(super) fn new(pace: Pace) -> Self {
        Self { pace, estimator: Estimator::new() }
    }

    /// Some wins of the fewest swaps that it finds. Each `round` goes about it in another way.
    pub(super) fn search(
        &mut self,
        start: &Game,
        width: usize,
        round: usize,
        most: Option<usize>,
        work: &mut Work,
    ) -> Vec<Vec<Planned>> {
        let (retry, width) =
            if round.is_multiple_of(2) { (Retry::OnSettling, width) } else { (Retry::OnChange, width / 2) };
        self.estimator.vary(round);
        let most = most.unwrap_or(MOST_SWAPS).min(MOST_SWAPS);
        let most_wins = MOST_WINS.min(width);
        let mut games = vec![start.clone()];
        let mut history: Vec<Vec<Candidate>> = Vec::new();
        let mut seen = HashSet::new();
        let (mut lowest_cost, mut lowest_at) = (u32::MAX, 0);
        for depth in 0..most {
            let moments = Moments { pace: self.pace, retry, swaps_left: most - depth };
            let (mut candidates, mut wins) = (Vec::new(), Vec::new());
            let mut too_costly = u32::MAX;
            for (parent, game) in games.iter().enumerate() {
                moments.offer(game, |moment, swap| {
                    work.count();
                    let estimate = self.estimator.after(moment, swap);
                    let planned = Planned::of(moment, swap);
                    let candidate = Candidate { cost: estimate.cost, likeness: estimate.likeness, parent, planned };
                    if estimate.is_won {
                        wins.push(candidate);
                    } else if estimate.cost < too_costly && !seen.contains(&estimate.likeness) {
                        candidates.push(candidate);
                    }
                });
                if candidates.len() > 4 * width {
                    keep_best(&mut candidates, width);
                    too_costly = candidates.get(width - 1).map_or(u32::MAX, |worst| worst.cost);
                }
                if work.is_over() || wins.len() >= most_wins {
                    break;
                }
            }
            if !wins.is_empty() || work.is_over() {
                return wins.iter().take(most_wins).map(|last| plan_of(last, &history)).collect();
            }
            keep_best(&mut candidates, width);
            match candidates.first() {
                Some(best) if best.cost < lowest_cost => (lowest_cost, lowest_at) = (best.cost, depth),
                Some(_) if depth < lowest_at + PATIENCE => {}
                _ => break,
            }
            seen.extend(candidates.iter().map(|candidate| candidate.likeness));
            let made = |&Candidate { parent, planned, .. }: &Candidate| {
                let mut game = games[parent].clone();
                game.take_offer(planned.swap, planned.frame, self.pace);
                game
            };
            games = candidates.iter().map(made).collect();
            history.push(candidates);
        }
        Vec::new()
    }
}

/// Keeps the cheapest of those that are alike, and of them the cheapest so many, in order.
fn keep_best(candidates: &mut Vec<Candidate>, width: usize) {
    candidates.sort_by_key(|candidate| (candidate.likeness, candidate.cost));
    candidates.dedup_by_key(|candidate| candidate.likeness);
    candidates.sort_unstable_by_key(|candidate| (candidate.cost, candidate.likeness));
    candidates.truncate(width);
}

fn plan_of(last: &Candidate, history: &[Vec<Candidate>]) -> Vec<Planned> {
    let mut plan = vec![last.planned];
    let mut parent = last.parent;
    for kept in history.iter().rev() {
        plan.push(kept[parent].planned);
        parent = kept[parent].parent;
    }
    plan.reverse();
    plan
}
