//! A puzzle of either kind through serde.

use std::fmt::Display;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{AnyPuzzle, PanelAttackType, Puzzle};
use crate::chain::{Move, Stack};
use crate::live::{LiveFields, LivePuzzle, Recording};

/// The fields of both kinds. A puzzle is live if it has a goal.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct StoredPuzzle {
    pub stack: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution: Option<Vec<Move>>,
    // These three follow from the solution, so they are never trusted.
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    pub clears: Option<Vec<usize>>,
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    pub difficulty: Option<u32>,
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    pub coolness: Option<u32>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub goal: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub start: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cursor: Option<Move>,
    #[serde(default, skip_serializing_if = "is_zero")]
    pub stop: usize,
    #[serde(default, skip_serializing_if = "is_zero")]
    pub shake: usize,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub garbage_rows: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rising_rows: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub keys: Option<Recording>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub hint: String,
    #[serde(default, skip_serializing_if = "PanelAttackType::is_moves")]
    pub panel_attack_type: PanelAttackType,
}

fn is_zero(number: &usize) -> bool {
    *number == 0
}

impl StoredPuzzle {
    pub(crate) fn of(puzzle: &AnyPuzzle) -> Self {
        match puzzle {
            AnyPuzzle::Ordinary(puzzle) => Self::of_ordinary(puzzle),
            AnyPuzzle::Live(puzzle) => Self::of_live(puzzle),
        }
    }

    fn of_ordinary(puzzle: &Puzzle) -> Self {
        let replay = puzzle.replay();
        let rating = replay.as_ref().and_then(|replay| puzzle.rating_of(replay));
        Self {
            stack: puzzle.stack.to_string(),
            moves: puzzle.moves,
            solution: puzzle.solution.clone(),
            clears: replay.map(|replay| replay.clears()),
            difficulty: rating.map(|rating| rating.difficulty),
            coolness: rating.map(|rating| rating.coolness),
            keys: puzzle.keys.clone(),
            name: puzzle.name.clone(),
            hint: puzzle.hint.clone(),
            panel_attack_type: puzzle.panel_attack_type,
            ..Self::default()
        }
    }

    fn of_live(puzzle: &LivePuzzle) -> Self {
        let LiveFields { goal, start, cursor, stop, shake, garbage_rows, rising_rows } = LiveFields::of(puzzle.setup());
        Self {
            stack: puzzle.setup().layout.to_string(),
            moves: puzzle.setup().moves,
            goal,
            start,
            cursor,
            stop,
            shake,
            garbage_rows,
            rising_rows,
            keys: puzzle.solution().cloned(),
            name: puzzle.name().into(),
            hint: puzzle.hint().into(),
            ..Self::default()
        }
    }

    /// The puzzle, or what is wrong with it.
    pub(crate) fn checked(self) -> Result<AnyPuzzle, String> {
        let Self { stack, moves, solution, goal, start, cursor, stop, shake, garbage_rows, rising_rows, .. } = self;
        let live = LiveFields { goal, start, cursor, stop, shake, garbage_rows, rising_rows };
        let puzzle: AnyPuzzle = if !live.are_needed_for(&stack) {
            let puzzle = Puzzle::new(stack.parse::<Stack>().map_err(words)?, moves, solution).map_err(words)?;
            Puzzle { panel_attack_type: self.panel_attack_type, ..puzzle }.with_keys(self.keys).into()
        } else if solution.is_some() || !self.panel_attack_type.is_moves() {
            return Err("a live puzzle has keys in place of a solution, and a goal in place of a type".into());
        } else {
            live.puzzle(&stack, moves)?.with_solution(self.keys.unwrap_or_default()).into()
        };
        Ok(puzzle.with_name(self.name).with_hint(self.hint))
    }
}

fn words(error: impl Display) -> String {
    error.to_string()
}

/// A puzzle is serialised as the object of a JSON line: `stack`, and what it has of `moves`, `solution`, `clears`,
/// `difficulty`, `coolness`, `keys`, `name`, `hint` and `panel_attack_type`.
impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StoredPuzzle::of_ordinary(self).serialize(serializer)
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
        /// A program's own `goal` or `start` beside these is none of our business.
        #[derive(Deserialize)]
        struct StoredPuzzle {
            stack: Stack,
            moves: Option<usize>,
            solution: Option<Vec<Move>>,
            keys: Option<Recording>,
            #[serde(default)]
            name: String,
            #[serde(default)]
            hint: String,
            #[serde(default)]
            panel_attack_type: PanelAttackType,
        }
        let StoredPuzzle { stack, moves, solution, keys, name, hint, panel_attack_type } =
            StoredPuzzle::deserialize(deserializer)?;
        let puzzle = Self::new(stack, moves, solution).map_err(de::Error::custom)?;
        Ok(Self { name, hint, panel_attack_type, ..puzzle }.with_keys(keys))
    }
}

/// A live puzzle has `stack` and `goal`, and what it needs of `moves`, `start`, `cursor`, `stop`, `shake`,
/// `garbage_rows`, `rising_rows`, `keys`, `name` and `hint`.
impl Serialize for LivePuzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StoredPuzzle::of_live(self).serialize(serializer)
    }
}

/// An ordinary puzzle is read [as a live one](AnyPuzzle::to_live).
impl<'de> Deserialize<'de> for LivePuzzle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        AnyPuzzle::deserialize(deserializer).map(|puzzle| puzzle.to_live())
    }
}

/// It is stored just as the puzzle inside it is, so whatever was stored as a [`Puzzle`] reads as this too.
impl Serialize for AnyPuzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StoredPuzzle::of(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for AnyPuzzle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        StoredPuzzle::deserialize(deserializer)?.checked().map_err(de::Error::custom)
    }
}
