//! How fast things happen at each of Panel Attack's eleven levels.

use std::fmt;
use std::str::FromStr;

/// A speed, from 1 to 11. At a higher one, blocks hover and clear for fewer frames and the stack rises faster.
///
/// Keys that win at one level seldom win at another. Stored solutions are for the default, which is 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

/// Some text that is not a level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a level is a number from 1 to 11")]
#[non_exhaustive]
pub struct LevelError;

impl Level {
    /// The level with this number, from 1 to 11.
    pub const fn new(number: u8) -> Option<Self> {
        if matches!(number, 1..=11) { Some(Self(number)) } else { None }
    }

    /// Its number.
    pub const fn number(self) -> u8 {
        self.0
    }

    pub(super) fn timing(self) -> Timing {
        let of = |by_level: [i16; 11]| by_level[usize::from(self.0 - 1)];
        let frames = |by_level| of(by_level) as u16;
        Timing {
            hover: frames([12, 12, 11, 10, 9, 6, 5, 4, 6, 6, 3]),
            hatched_hover: frames([41, 36, 31, 26, 21, 16, 13, 10, 7, 4, 3]),
            flash: frames([44, 44, 42, 42, 38, 36, 34, 32, 30, 28, 22]),
            face: frames([20, 18, 17, 16, 15, 14, 13, 12, 11, 10, 8]),
            pop: frames([9, 9, 8, 8, 8, 8, 8, 7, 7, 7, 6]),
            health: frames([121, 101, 81, 66, 51, 41, 31, 21, 11, 1, 1]),
            rise_speed: frames([1, 5, 9, 13, 17, 21, 25, 29, 27, 32, 45]),
            combo_stop: of([-20, -16, -12, -8, -3, 2, 7, 12, 17, 22, 27]),
            chain_stop: of([80, 77, 74, 71, 68, 65, 62, 60, 58, 56, 53]),
            danger_stop: of([160, 152, 144, 136, 128, 120, 112, 104, 96, 88, 80]),
            stop_step: of([20, 18, 16, 14, 12, 10, 8, 6, 4, 2, 1]),
            danger_step: of([20, 18, 16, 14, 12, 10, 8, 6, 4, 2, 0]),
        }
    }
}

impl Default for Level {
    fn default() -> Self {
        Self(10)
    }
}

impl FromStr for Level {
    type Err = LevelError;

    fn from_str(text: &str) -> Result<Self, LevelError> {
        text.trim().parse().ok().and_then(Self::new).ok_or(LevelError)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A level's figures, most of them in frames.
#[derive(Clone, Copy, Debug)]
pub(super) struct Timing {
    pub hover: u16,
    /// The hover of the blocks that garbage turns into.
    pub hatched_hover: u16,
    pub flash: u16,
    /// The pause between the flashing and the first pop.
    pub face: u16,
    pub pop: u16,
    /// How long a stack may stand idle against the top.
    pub health: u16,
    pub rise_speed: u16,
    combo_stop: i16,
    chain_stop: i16,
    danger_stop: i16,
    stop_step: i16,
    danger_step: i16,
}

impl Timing {
    /// How long this many cells take to clear.
    pub(super) fn clearing(&self, cells: usize) -> u16 {
        self.flash + self.face + self.pop * cells as u16
    }

    /// The stop time that a match earns. `link` is its place in a chain, if it has one.
    pub(super) fn stop(&self, size: usize, link: Option<u16>, is_topped_out: bool) -> u16 {
        let frames = match (link, is_topped_out) {
            (None, _) if size <= 3 => 0,
            (None, false) => self.combo_stop + self.stop_step * size as i16,
            (None, true) => self.chain_stop + self.stop_step * if size < 9 { 2 } else { 3 },
            (Some(link), false) => self.chain_stop + self.stop_step * link.min(13) as i16,
            (Some(link), true) => self.danger_stop + self.danger_step * if link > 4 { 5 } else { link as i16 - 1 },
        };
        frames as u16
    }
}

/// How many frames the stack takes to rise by a row, at a speed from 1.
pub(super) fn frames_per_row(speed: u16) -> i16 {
    const BY_SPEED: [i16; 50] = [
        942, 983, 838, 790, 755, 695, 649, 604, 570, 515, 474, 444, 394, 370, 347, 325, 306, 289, 271, 256, 240, 227,
        213, 201, 189, 178, 169, 158, 148, 138, 129, 120, 112, 105, 99, 92, 86, 82, 77, 73, 69, 66, 62, 59, 56, 54, 52,
        50, 48, 47,
    ];
    BY_SPEED[usize::from(speed).min(BY_SPEED.len()) - 1]
}

/// How long the board shakes when garbage of this many cells lands.
pub(super) fn shake_frames(cells: usize) -> u8 {
    match cells {
        ..=4 => 18,
        5 => 24,
        6..=11 => 42,
        12..=23 => 66,
        _ => 76,
    }
}
