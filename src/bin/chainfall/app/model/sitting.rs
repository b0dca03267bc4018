//! A game or a draft that was begun and can be taken up again, at the same position and with its undo.

use std::collections::BTreeMap;
use std::sync::Arc;

use chainfall::chain::Move;
use chainfall::workshop::Draft;
use serde::{Deserialize, Serialize};

use super::document::checksum;
use super::live::{LiveDraft, LiveSitting};
use super::{DraftSitting, GemsSitting, Playlist, PuzzleId, SlideSitting};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Sitting {
    /// Its moves are in a [`Bookmark`], so that a move does not store the set again.
    Chain(Arc<Playlist>),
    Live(LiveSitting),
    Gems(GemsSitting),
    Slide(SlideSitting),
    Draft(Box<DraftSitting<Draft>>),
    LiveDraft(Box<DraftSitting<LiveDraft>>),
}

/// The same for every sitting at one set, or at one board. It names the sitting's document, so it must never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SittingId(pub(super) u32);

impl SittingId {
    pub fn of_draft(number: u32) -> Self {
        Self::of(("draft", number))
    }

    pub fn of_set(set: &Playlist) -> Self {
        Self::of((set.mode, set.puzzles.iter().map(PuzzleId::of).collect::<Vec<_>>()))
    }

    pub(super) fn of(description: impl Serialize) -> Self {
        Self(checksum(description))
    }
}

/// Where the player is in a set.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bookmark {
    /// The puzzle in play.
    pub at: usize,
    /// The moves on puzzles that are neither won nor untouched, by their puzzle's place in the set.
    pub tries: BTreeMap<usize, StoredMoves>,
}

/// The moves made on one puzzle. Those past `played` were undone, and can be redone.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoredMoves {
    pub moves: Vec<Move>,
    pub played: usize,
}

impl Sitting {
    pub fn id(&self) -> SittingId {
        match self {
            Self::Chain(set) => SittingId::of_set(set),
            Self::Live(sitting) => sitting.id(),
            Self::Gems(sitting) => sitting.id(),
            Self::Slide(sitting) => sitting.id(),
            Self::Draft(sitting) => SittingId::of_draft(sitting.number),
            Self::LiveDraft(sitting) => SittingId::of_draft(sitting.number),
        }
    }

    pub fn name(&self) -> String {
        match self {
            Self::Chain(set) => set.title(),
            Self::Live(sitting) => sitting.set.name.clone(),
            Self::Gems(sitting) => sitting.name().into(),
            Self::Slide(sitting) => sitting.name(),
            Self::Draft(sitting) => sitting.title(),
            Self::LiveDraft(sitting) => sitting.title(),
        }
    }

    /// Whether it holds nothing that a press of New would not bring too.
    pub fn is_untouched(&self) -> bool {
        match self {
            Self::Chain(_) | Self::Live(_) => false,
            Self::Gems(sitting) => sitting.swaps.is_empty() && !sitting.helped,
            Self::Slide(sitting) => sitting.tiles.is_empty(),
            Self::Draft(sitting) => !sitting.is_changed,
            Self::LiveDraft(sitting) => !sitting.is_changed,
        }
    }

    pub fn is_draft(&self) -> bool {
        matches!(self, Self::Draft(_) | Self::LiveDraft(_))
    }

    /// Whether it holds all the work of another sitting at the same game. Time on a clock is no work.
    pub(super) fn includes(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Gems(ours), Self::Gems(theirs)) => {
                ours.swaps.starts_with(&theirs.swaps) && ours.helped >= theirs.helped
            }
            (Self::Slide(ours), Self::Slide(theirs)) => {
                ours.tiles.starts_with(&theirs.tiles) && ours.helped >= theirs.helped
            }
            (Self::Draft(ours), Self::Draft(theirs)) => ours.includes(theirs),
            (Self::LiveDraft(ours), Self::LiveDraft(theirs)) => ours.includes(theirs),
            _ => true,
        }
    }

    pub fn has_the_work_of(&self, other: &Self) -> bool {
        self.includes(other) && other.includes(self)
    }

    /// The same under another id, which `number` decides.
    pub(super) fn copied(mut self, number: u32) -> Self {
        match &mut self {
            Self::Chain(_) | Self::Live(_) => {}
            Self::Gems(GemsSitting { copy, .. }) | Self::Slide(SlideSitting { copy, .. }) => *copy = number,
            Self::Draft(draft) => draft.number = checksum((draft.number, number)),
            Self::LiveDraft(draft) => draft.number = checksum((draft.number, number)),
        }
        self
    }
}
