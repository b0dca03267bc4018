//! All that survives a restart, and its stored form.

use std::collections::{BTreeMap, BTreeSet};

use chainfall::Puzzle;
use chainfall::chain::{Move, Stack};
use chainfall::generate::Difficulty;
use serde::{Deserialize, Serialize};

use super::chain::Playlist;
use crate::art::Look;
use crate::art::theme::Palette;

/// Raise it with any change to the stored form after a release, or an older program would drop what it cannot read.
const VERSION: u32 = 1;

/// How many of the latest chains a fresh set avoids.
const RECENT_CLEARS: usize = 30;

pub type Change = Box<dyn Fn(&mut Progress) + Send>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    version: u32,
    pub options: Options,
    /// The shortest win of each solved puzzle. The stack is the key, so it counts in whatever pack it turns up.
    pub solved: BTreeMap<Stack, Vec<Move>>,
    /// The hints that each puzzle has taken. Its solution counts as one.
    pub hints: BTreeMap<Stack, u32>,
    /// The days whose set is solved.
    pub daily_sets: BTreeSet<u32>,
    /// The difficulty that was chosen last.
    pub difficulty: Option<Difficulty>,
    pub recent_clears: Vec<Vec<usize>>,
    pub in_play: Option<Bookmark>,
    pub gems: super::gems::Saved,
    pub slide: super::slide::Saved,
}

/// A set, and a place in it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bookmark {
    pub at: usize,
    pub set: Playlist,
}

#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    #[error("is from a newer Chainfall (format {0})")]
    Newer(u32),
    #[error("is damaged ({0})")]
    Damaged(String),
}

impl Progress {
    pub fn has_solved(&self, puzzle: &Puzzle) -> bool {
        self.solved.contains_key(&puzzle.stack())
    }

    pub fn record_win(&mut self, stack: Stack, moves: &[Move]) {
        if self.solved.get(&stack).is_none_or(|best| moves.len() <= best.len()) {
            self.solved.insert(stack, moves.to_vec());
        }
    }

    pub fn count_hint(&mut self, stack: Stack) {
        let count = self.hints.entry(stack).or_default();
        *count = count.saturating_add(1);
    }

    pub fn note_clears(&mut self, clears: &[Vec<usize>]) {
        self.recent_clears.extend_from_slice(clears);
        self.recent_clears.drain(..self.recent_clears.len().saturating_sub(RECENT_CLEARS));
    }

    /// The daily sets solved in a row. Today's can still be played, so it does not break the streak.
    pub fn streak(&self, today: u32) -> usize {
        let days_before = (0..today).rev().take_while(|day| self.daily_sets.contains(day)).count();
        days_before + usize::from(self.daily_sets.contains(&today))
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Unreadable> {
        #[derive(Deserialize)]
        struct Header {
            version: u32,
        }
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let damaged = |error: ron::de::SpannedError| Unreadable::Damaged(format!("line {}", error.span.start.line));
        // The version comes first, since a newer file may have fields that would pass for damage.
        match ron::de::from_bytes::<Header>(bytes).map_err(damaged)?.version {
            newer if newer > VERSION => Err(Unreadable::Newer(newer)),
            _ => ron::de::from_bytes(bytes).map_err(damaged),
        }
    }

    pub fn into_ron(self) -> String {
        let layout = ron::ser::PrettyConfig::new().new_line("\n").depth_limit(2);
        ron::ser::to_string_pretty(&Self { version: VERSION, ..self }, layout).expect("progress is plain data") + "\n"
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    /// From 0 to `FULL_VOLUME`.
    pub music_volume: u8,
    pub effects_volume: u8,
    pub muted: bool,
    pub palette: Palette,
    /// No shaking, bouncing, flashing or flying sparks.
    pub reduced_motion: bool,
    /// The speed of animations, in percent.
    pub speed_percent: u16,
    pub full_screen: bool,
}

impl Options {
    pub const FULL_VOLUME: u8 = 10;
    pub const SPEEDS: [u16; 6] = [50, 75, 100, 150, 200, 300];

    pub fn look(&self) -> Look {
        Look { palette: self.palette, calm: self.reduced_motion }
    }

    pub fn speed(&self) -> f32 {
        f32::from(self.speed_percent.clamp(Self::SPEEDS[0], Self::SPEEDS[Self::SPEEDS.len() - 1])) / 100.0
    }
}

impl Default for Options {
    fn default() -> Self {
        Self {
            music_volume: 5,
            effects_volume: 8,
            muted: false,
            palette: Palette::Classic,
            reduced_motion: false,
            speed_percent: 100,
            full_screen: false,
        }
    }
}
