//! Swaps that are cued by the chain and not by the frame, so that they can be played at any level.

use crate::chain::Move;
use crate::live::game::{Game, Outcome};
use crate::live::hand::{Hand, Pace};
use crate::live::row::Mark::Clearing;
use crate::live::solve::Planned;

/// When a swap is made. A step is named by how many come after it, which stays true as more are put in front.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cue {
    AtRest,
    During(u16),
    /// On the frame on which that step's cells empty.
    After(u16),
}

#[derive(Clone, Default)]
pub(super) struct Script {
    pub swaps: Vec<(Cue, Move)>,
    pub steps: u16,
}

impl Script {
    /// The frames on which a person would make the swaps, if they win with one chain of just these steps.
    pub(super) fn rehearse(&self, start: &Game) -> Option<Vec<Planned>> {
        let (plan, end) = self.play(start)?;
        let is_one_chain = end.matches == self.steps && end.links + 1 == self.steps;
        is_one_chain.then_some(plan)
    }

    /// The plan and the game at its end, if it wins in any way.
    pub(super) fn play(&self, start: &Game) -> Option<(Vec<Planned>, Game)> {
        let mut hand = Hand::new(start.clone(), Pace::Human);
        let mut plan = Vec::new();
        for &(cue, swap) in &self.swaps {
            let frame = match cue {
                Cue::AtRest => first_frame(&hand.game, Game::is_at_rest)?,
                Cue::During(later) => first_frame(&hand.game, |game| game.matches + later >= self.steps)?,
                Cue::After(later) => {
                    let is_clearing = |game: &Game| game.board.rows.iter().any(|row| row[Clearing] != 0);
                    first_frame(&hand.game, |game| game.matches + later >= self.steps && !is_clearing(game))? - 1
                }
            };
            if !hand.swap(swap, 0, frame) {
                return None;
            }
            plan.push(Planned::of(&hand.game, swap));
        }
        hand.wait_for_rest();
        (hand.game.outcome == Some(Outcome::Won)).then_some((plan, hand.game))
    }
}

/// How many frames will have been played when something is first true, if no key is pressed.
fn first_frame(game: &Game, is_true: impl Fn(&Game) -> bool) -> Option<u32> {
    let mut game = game.clone();
    while !is_true(&game) {
        if game.is_at_rest() || game.outcome.is_some() {
            return None;
        }
        game.wait_for_change();
    }
    Some(game.frame)
}
