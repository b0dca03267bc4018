//! A game or a draft that was begun and can be taken up again, at the same position and with its undo.

use std::collections::BTreeMap;
use std::sync::Arc;

use chainfall::chain::Move;
use serde::{Deserialize, Serialize};

use super::{DraftSitting, GemsSitting, Playlist, SlideSitting};

#[derive(Clone, Debug, PartialEq)]
pub enum Sitting {
    Chain(ChainSitting),
    Gems(GemsSitting),
    Slide(SlideSitting),
    Draft(Box<DraftSitting>),
}

/// The same for every sitting at one set, or at one board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SittingId(u32);

impl SittingId {
    pub fn of_draft(number: u32) -> Self {
        Self::of(("draft", number))
    }

    pub(super) fn of(description: impl Serialize) -> Self {
        // A checksum, since it must be the same whatever the build.
        let text = serde_json::to_vec(&description).expect("a description is plain data");
        Self(crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(&text))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct ChainSitting {
    pub set: Arc<Playlist>,
    /// The puzzle in play.
    pub at: usize,
    /// The tries that are neither won nor untouched, by their puzzle's place in the set.
    pub tries: BTreeMap<usize, StoredMoves>,
}

/// The moves made on one puzzle. Those past `played` were undone, and can be redone.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct StoredMoves {
    pub moves: Vec<Move>,
    pub played: usize,
}

impl ChainSitting {
    pub fn id_of(set: &Playlist) -> SittingId {
        let puzzles: Vec<_> = set.puzzles.iter().map(|puzzle| (puzzle.stack(), puzzle.moves())).collect();
        SittingId::of((set.mode, puzzles))
    }
}

impl Sitting {
    pub fn id(&self) -> SittingId {
        match self {
            Self::Chain(sitting) => ChainSitting::id_of(&sitting.set),
            Self::Gems(sitting) => sitting.id(),
            Self::Slide(sitting) => sitting.id(),
            Self::Draft(sitting) => SittingId::of_draft(sitting.number),
        }
    }

    pub fn name(&self) -> String {
        match self {
            Self::Chain(sitting) => sitting.set.title(),
            Self::Gems(sitting) => sitting.name().into(),
            Self::Slide(sitting) => sitting.name(),
            Self::Draft(sitting) => sitting.title(),
        }
    }

    /// Whether it holds nothing that a press of New would not bring too.
    pub fn is_untouched(&self) -> bool {
        match self {
            Self::Chain(_) => false,
            Self::Gems(sitting) => sitting.swaps.is_empty() && !sitting.helped,
            Self::Slide(sitting) => sitting.tiles.is_empty(),
            Self::Draft(sitting) => !sitting.is_changed,
        }
    }
}
