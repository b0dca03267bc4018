//! Version 1, which release 0.1.0 wrote. Later versions share the parts that they did not change.

use std::collections::{BTreeMap, BTreeSet};

use chainfall::Puzzle;
use chainfall::chain::{Move, Stack};
use chainfall::gems::Mode;
use chainfall::generate::{Difficulty, Origin};
use chainfall::slide::Size;
use serde::{Deserialize, Serialize};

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

#[derive(Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    pub music_volume: u8,
    pub effects_volume: u8,
    pub muted: bool,
    pub palette: Palette,
    pub reduced_motion: bool,
    pub speed_percent: u16,
    pub full_screen: bool,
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

#[derive(Serialize, Deserialize)]
pub enum Palette {
    Classic,
    ColorBlind,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bookmark {
    pub at: usize,
    pub set: Set,
}

#[derive(Deserialize)]
pub struct Set {
    pub name: String,
    pub kind: SetKind,
    pub origin: Option<Origin>,
    pub puzzles: Vec<Puzzle>,
}

#[derive(Deserialize)]
pub enum SetKind {
    Pack,
    Fresh,
    Daily(u32),
}

/// Scores are kept by mode and bombs, and a daily one comes after its day.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Gems {
    pub bombs: bool,
    pub best: BTreeMap<(Mode, bool), u32>,
    pub daily: BTreeMap<(Mode, bool), (u32, u32)>,
}

/// Results are kept by size, written as `4x3`.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Slide {
    pub face: Face,
    pub numbers_on_pictures: bool,
    pub best: BTreeMap<Size, SlideBest>,
    pub daily: BTreeMap<Size, (u32, SlideBest)>,
}

#[derive(Serialize, Deserialize)]
pub struct SlideBest {
    pub moves: u32,
    pub seconds: u32,
}

#[derive(Default, Serialize, Deserialize)]
pub enum Face {
    #[default]
    Numbers,
    Drawing(Drawing),
    File(String),
}

#[derive(Serialize, Deserialize)]
pub enum Drawing {
    Balloon,
    Reef,
    Planet,
}
