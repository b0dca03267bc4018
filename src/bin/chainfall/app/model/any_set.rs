//! A set of either kind, for the lists that show both.

use std::sync::Arc;

use chainfall::live::Layout;
use chainfall::{MixedPack, MixedSet, Pack};
use serde::{Deserialize, Serialize};

use super::live::{LiveSet, Source};
use super::playlist::{named_parts, short};
use super::{Playlist, Progress};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum AnySet {
    Ordinary(Arc<Playlist>),
    Live(Arc<LiveSet>),
}

impl AnySet {
    /// The same as [`Playlist::from_pack`]. A set with any live puzzle in it is a live one.
    pub fn from_pack(pack: MixedPack, title: &str) -> Vec<Self> {
        let parts = |set: &MixedSet| -> Vec<Self> {
            if let Some(puzzles) = set.puzzles.iter().map(|puzzle| puzzle.as_ordinary().cloned()).collect() {
                let mut alone = Pack::new(&pack.title, vec![set.with_puzzles(puzzles)]);
                alone.author.clone_from(&pack.author);
                return Playlist::from_pack(alone, title).into_iter().map(Self::from).collect();
            }
            let live = |(name, part): (String, &[_])| {
                Self::Live(Arc::new(LiveSet { author: short(&pack.author), ..LiveSet::new(&name, Source::Pack, part) }))
            };
            named_parts([&set.name, &pack.title, title], &set.puzzles).map(live).collect()
        };
        pack.sets.iter().flat_map(parts).collect()
    }

    pub fn title(&self) -> String {
        match self {
            Self::Ordinary(set) => set.title(),
            Self::Live(set) => set.name.clone(),
        }
    }

    pub fn count(&self) -> usize {
        match self {
            Self::Ordinary(set) => set.puzzles.len(),
            Self::Live(set) => set.puzzles.len(),
        }
    }

    pub fn stars_of(&self, at: usize, progress: &Progress) -> u8 {
        match self {
            Self::Ordinary(set) => progress.record(&set.puzzles[at]).stars,
            Self::Live(set) => progress.live_stars(&set.puzzles[at]),
        }
    }

    pub fn layout_of(&self, at: usize) -> Layout {
        match self {
            Self::Ordinary(set) => set.puzzles[at].stack().into(),
            Self::Live(set) => set.puzzles[at].setup().layout.clone(),
        }
    }
}

impl From<Playlist> for AnySet {
    fn from(set: Playlist) -> Self {
        Self::Ordinary(Arc::new(set))
    }
}
