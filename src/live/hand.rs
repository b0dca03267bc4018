//! Turns swaps into keys, by walking the cursor to each.

use super::game::{FIRST_SWAP_FRAME, Game, Outcome};
use super::keys::{Keys, Recording};
use super::level::Level;
use super::setup::Setup;
use crate::chain::Move;

/// By this frame of a countdown, the cursor has glided in and is the player's to move.
pub(super) const GLIDE_FRAMES: u32 = 33;

/// How fast the keys of a solution are pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pace {
    /// One key every six frames, as a practised player can.
    Human,
    /// As fast as the game takes them.
    Machine,
}

impl Pace {
    /// The fewest frames from one press to the next.
    pub(super) fn gap(self) -> u32 {
        match self {
            Self::Human => 6,
            Self::Machine => 1,
        }
    }

    /// The frames from a swap in one place until one can be made in another.
    pub(super) fn travel(self, from: Move, to: Move) -> u32 {
        let across = from.column().abs_diff(to.column()) as u32;
        let along = from.row().abs_diff(to.row()) as u32;
        match self {
            Self::Human => (across + along + 1) * self.gap(),
            // A key has to come up before it is pressed again, and the other direction can be pressed meanwhile.
            Self::Machine => (across + along + 1).max(2 * across.max(along)).max(2),
        }
    }
}

/// A game, and the keys that have been pressed in it.
#[derive(Clone)]
pub(super) struct Hand {
    pub game: Game,
    pub keys: Recording,
    pace: Pace,
    /// The first frame on which it can press again.
    free_on: u32,
}

impl Hand {
    pub(super) fn new(game: Game, pace: Pace) -> Self {
        let first = if game.is_counting_down() { game.frame.max(GLIDE_FRAMES) } else { game.frame };
        Self { free_on: first + pace.gap() - 1, game, keys: Recording::default(), pace }
    }

    pub(super) fn wait_until(&mut self, frame: u32) {
        let before = self.game.frame;
        self.game.wait(frame.saturating_sub(before));
        self.keys.hold(Keys::NONE, self.game.frame - before);
    }

    /// Waits until the board rests or the game ends.
    pub(super) fn wait_for_rest(&mut self) {
        let before = self.game.frame;
        self.game.wait_for_rest();
        self.keys.hold(Keys::NONE, self.game.frame - before);
    }

    /// Goes to a place at once, and swaps there on `frame`, or else on arriving. Tells whether the swap was taken.
    ///
    /// The place is as it lies once the stack has risen by `rows_risen` rows.
    pub(super) fn swap(&mut self, place: Move, rows_risen: usize, frame: u32) -> bool {
        let frame = frame.max(self.game.countdown().map_or(FIRST_SWAP_FRAME, |frames| self.game.frame + frames));
        while self.game.outcome.is_none() {
            self.wait_until(self.free_on);
            let row = (place.row() + self.game.rows_risen).saturating_sub(rows_risen);
            let row = row.min(self.game.cursor.top.into());
            let target = Move::new(place.column(), row).expect("the cursor can reach it");
            let mut cursor = self.game.cursor;
            if cursor.place() == target && self.game.frame < frame {
                self.free_on = frame;
                continue;
            }
            let mut keys = cursor.key_toward(target);
            cursor.follow(keys);
            let can_add_swap = keys == Keys::NONE || self.pace == Pace::Machine;
            if cursor.place() == target && can_add_swap && self.game.frame >= frame && self.game.next_swap.is_none() {
                keys |= Keys::SWAP;
            }
            self.free_on = self.game.frame + self.pace.gap();
            self.keys.push(keys);
            let tick = self.game.step(keys);
            if keys.holds(Keys::SWAP) {
                return tick.swap.is_some();
            }
        }
        false
    }
}

/// Keys that make these moves at a watchable pace, each on a board at rest, if they win at level 10.
pub(crate) fn keys_for(setup: &Setup, moves: &[Move]) -> Option<Recording> {
    const PAUSE: u32 = 20;
    let mut hand = Hand::new(Game::new(setup, Level::default()), Pace::Human);
    for &swap in moves {
        hand.wait_until(hand.game.frame + PAUSE);
        hand.swap(swap, 0, 0);
        hand.wait_for_rest();
    }
    (hand.game.outcome == Some(Outcome::Won)).then_some(hand.keys)
}
