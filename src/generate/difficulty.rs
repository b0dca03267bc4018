//! The five ready-made settings.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::settings::Settings;
use super::span::Span;

/// A ready-made choice of [`Settings`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Difficulty {
    /// One or two moves.
    Easy,
    /// Two or three moves.
    #[default]
    Normal,
    /// Three or four moves.
    Hard,
    /// Four or five moves.
    Expert,
    /// Five or six moves.
    Master,
}

/// The text names no [`Difficulty`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a difficulty: choose easy, normal, hard, expert or master")]
pub struct DifficultyError(String);

impl Difficulty {
    /// Every difficulty, easiest first.
    pub const ALL: [Self; 5] = [Self::Easy, Self::Normal, Self::Hard, Self::Expert, Self::Master];

    /// The name, in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Master => "master",
        }
    }

    /// Its settings, for a set of five. A later version may tune all but the moves.
    pub fn settings(self) -> Settings {
        // Neighbours share a move count. Their rating ranges do not overlap, so the larger stacks go to the harder.
        let [moves, chain, colors, rating] = match self {
            Self::Easy => [(1, 2), (3, 5), (2, 4), (40, 449)],
            Self::Normal => [(2, 3), (4, 7), (3, 5), (450, 1_999)],
            Self::Hard => [(3, 4), (5, 9), (4, 6), (2_000, 7_999)],
            Self::Expert => [(4, 5), (7, 11), (4, 6), (8_000, 28_999)],
            Self::Master => [(5, 6), (8, 13), (5, 6), (29_000, 130_000)],
        }
        .map(|(min, max)| Span::new(min, max));
        let decoy = self == Self::Easy;
        Settings {
            count: 5,
            moves,
            chain,
            colors,
            height: Settings::HEIGHT,
            rating: Some(rating),
            unique: false,
            decoy,
        }
    }
}

impl FromStr for Difficulty {
    type Err = DifficultyError;

    fn from_str(text: &str) -> Result<Self, DifficultyError> {
        let named = |difficulty: &Self| difficulty.name().eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(named).ok_or_else(|| DifficultyError(text.chars().take(40).collect()))
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl Serialize for Difficulty {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl<'de> Deserialize<'de> for Difficulty {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
