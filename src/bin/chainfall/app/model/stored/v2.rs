//! Version 2: a record for each puzzle, sittings in all three games, and the workshop's drafts and packs.

use std::collections::{BTreeMap, BTreeSet};

use chainfall::Puzzle;
use chainfall::chain::{Move, Stack};
use chainfall::explain::Technique;
use chainfall::gems::{Cell, Mode};
use chainfall::generate::{Difficulty, Origin, Overrides, Style};
use chainfall::slide::Size;
use chainfall::workshop::Draft;
use serde::{Deserialize, Serialize};

use super::v1;
use crate::app::model::Part;

pub const VERSION: u32 = 2;

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct File {
    pub version: u32,
    pub options: v1::Options,
    #[serde(skip_serializing_if = "is_default")]
    pub bindings: BTreeMap<String, [String; 3]>,
    pub puzzles: BTreeMap<Stack, Record>,
    pub daily_sets: BTreeSet<u32>,
    pub difficulty: Option<Difficulty>,
    pub style: Style,
    pub tuning: Option<Tuning>,
    pub second_looks: bool,
    /// The oldest first.
    pub training: Vec<TrainingResult>,
    /// Each with how many training results came before it.
    pub missed: Vec<(usize, Puzzle)>,
    pub kept: Vec<Puzzle>,
    pub packs: Vec<Pack>,
    /// The latest first, each as its place and the pack with nothing else in it.
    pub removed: Vec<(Part, Pack)>,
    pub recent_clears: Vec<Vec<usize>>,
    /// The latest first.
    pub sittings: Vec<Sitting>,
    pub gems: v1::Gems,
    pub slide: v1::Slide,
    /// The size and seed of each sliding board whose way home was shown.
    pub shown_boards: Vec<(Size, u64)>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Record {
    pub win: Option<Vec<Move>>,
    pub stars: u8,
    #[serde(skip_serializing_if = "is_default")]
    pub hints: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub saw_solution: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub undos: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub seconds: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub techniques: Vec<Technique>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TrainingResult {
    pub stack: Stack,
    pub effort: u32,
    pub won: bool,
    pub day: u32,
    pub rating: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Sitting {
    /// A try is its moves, and how many of them are played and not undone.
    Chain {
        at: usize,
        tries: BTreeMap<usize, (Vec<Move>, usize)>,
        set: Box<Set>,
    },
    /// A swap is the column and row of each of its two gems.
    Gems {
        mode: Mode,
        bombs: bool,
        seed: Seed,
        swaps: Vec<(Cell, Cell)>,
        milliseconds: u64,
        helped: bool,
    },
    Slide {
        size: Size,
        seed: Seed,
        tiles: Vec<u8>,
        milliseconds: u64,
        helped: bool,
    },
    /// A state is its rows and its move limit. `source` names one of `packs`, and a puzzle there.
    Draft {
        number: u32,
        name: String,
        hint: String,
        at: usize,
        states: Vec<Draft>,
        source: Option<(u32, Box<Puzzle>)>,
        is_changed: bool,
    },
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pack {
    pub id: u32,
    pub title: String,
    pub author: String,
    pub description: String,
    pub sets: Vec<chainfall::Set>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    pub name: String,
    pub asked: Overrides,
}

#[derive(Serialize, Deserialize)]
pub enum Seed {
    Number(u64),
    Daily(u32),
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Set {
    pub name: String,
    pub kind: SetKind,
    pub origin: Option<Origin>,
    pub puzzles: Vec<Puzzle>,
}

#[derive(Serialize, Deserialize)]
pub enum SetKind {
    Pack,
    Fresh,
    Daily(u32),
    Stage(usize),
    Training(u32),
    SecondLook,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl From<v1::File> for File {
    fn from(old: v1::File) -> Self {
        let mut puzzles = BTreeMap::<Stack, Record>::new();
        for (stack, hints) in old.hints {
            puzzles.entry(stack).or_default().hints = hints;
        }
        for (stack, win) in old.solved {
            let record = puzzles.entry(stack).or_default();
            record.win = Some(win);
            // Undos were not counted, so nothing shows that a win deserved the third star.
            record.stars = if record.hints == 0 { 2 } else { 1 };
        }
        let sitting =
            |kept: v1::Bookmark| Sitting::Chain { at: kept.at, tries: BTreeMap::new(), set: Box::new(kept.set.into()) };
        Self {
            version: VERSION,
            options: old.options,
            puzzles,
            daily_sets: old.daily_sets,
            difficulty: old.difficulty,
            recent_clears: old.recent_clears,
            sittings: old.in_play.into_iter().map(sitting).collect(),
            gems: old.gems,
            slide: old.slide,
            ..Self::default()
        }
    }
}

impl From<v1::Set> for Set {
    fn from(old: v1::Set) -> Self {
        let kind = match old.kind {
            v1::SetKind::Pack => SetKind::Pack,
            v1::SetKind::Fresh => SetKind::Fresh,
            v1::SetKind::Daily(day) => SetKind::Daily(day),
        };

        Self { name: old.name, kind, origin: old.origin, puzzles: old.puzzles }
    }
}
