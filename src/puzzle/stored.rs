//! A puzzle through serde.

use std::borrow::Cow;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{PanelAttackType, Puzzle};
use crate::chain::{Move, Stack};

#[derive(Serialize, Deserialize)]
struct StoredPuzzle<'a> {
    stack: Stack,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<Cow<'a, [Move]>>,
    // These three follow from the solution, so they are never trusted.
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    clears: Option<Vec<usize>>,
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    difficulty: Option<u32>,
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    coolness: Option<u32>,
    #[serde(default, skip_serializing_if = "str::is_empty")]
    name: Cow<'a, str>,
    #[serde(default, skip_serializing_if = "str::is_empty")]
    hint: Cow<'a, str>,
    #[serde(default, skip_serializing_if = "PanelAttackType::is_moves")]
    panel_attack_type: PanelAttackType,
}

/// A puzzle is serialised as the object of a JSON line: `stack`, and what it has of `moves`, `solution`, `clears`,
/// `difficulty`, `coolness`, `name`, `hint` and `panel_attack_type`.
impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let replay = self.replay();
        let rating = replay.as_ref().and_then(|replay| self.rating_of(replay));
        let stored = StoredPuzzle {
            stack: self.stack,
            moves: self.moves,
            solution: self.solution().map(Cow::from),
            clears: replay.map(|replay| replay.clears()),
            difficulty: rating.map(|rating| rating.difficulty),
            coolness: rating.map(|rating| rating.coolness),
            name: self.name().into(),
            hint: self.hint().into(),
            panel_attack_type: self.panel_attack_type,
        };
        stored.serialize(serializer)
    }
}

/// What was serialised reads back, with the checks of [`Puzzle::new`]. Other fields are ignored.
///
/// ```
/// use chainfall::Puzzle;
///
/// let puzzle: Puzzle = serde_json::from_str(r#"{"stack": "11.1..", "moves": 1, "name": "First"}"#)?;
/// assert_eq!((puzzle.moves(), puzzle.name()), (Some(1), "First"));
/// assert!(serde_json::from_str::<Puzzle>(r#"{"stack": "11.1..", "moves": 0}"#).is_err());
/// # Ok::<(), serde_json::Error>(())
/// ```
impl<'de> Deserialize<'de> for Puzzle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredPuzzle { stack, moves, solution, name, hint, panel_attack_type, .. } =
            StoredPuzzle::deserialize(deserializer)?;
        let puzzle = Self::new(stack, moves, solution.map(Cow::into_owned)).map_err(de::Error::custom)?;
        Ok(Self { panel_attack_type, ..puzzle.with_name(name).with_hint(hint) })
    }
}
