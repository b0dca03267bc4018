//! Version 1. Version 2 shares the parts that it did not change.

use std::collections::{BTreeMap, BTreeSet};

use chainfall::chain::{Move, Stack};
use chainfall::gems::Mode;
use chainfall::generate::Difficulty;
use chainfall::slide::Size;
use serde::Deserialize;

use super::v2::Set;
use crate::app::model::{Face, Options, SlideResult};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct File {
    #[serde(rename = "version")]
    _version: u32,
    pub options: Options,
    pub solved: BTreeMap<Stack, Vec<Move>>,
    pub hints: BTreeMap<Stack, u32>,
    pub daily_sets: BTreeSet<u32>,
    pub difficulty: Option<Difficulty>,
    pub recent_clears: Vec<Vec<usize>>,
    pub in_play: Option<Bookmark>,
    pub gems: Gems,
    pub slide: Slide,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bookmark {
    pub at: usize,
    pub set: Set,
}

/// Scores are kept by mode and bombs, and a daily one comes after its day.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Gems {
    pub bombs: bool,
    pub best: BTreeMap<(Mode, bool), u32>,
    pub daily: BTreeMap<(Mode, bool), (u32, u32)>,
}

/// Results are kept by size, written as `4x3`.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Slide {
    pub face: Face,
    pub numbers_on_pictures: bool,
    pub best: BTreeMap<Size, SlideResult>,
    pub daily: BTreeMap<Size, (u32, SlideResult)>,
}
