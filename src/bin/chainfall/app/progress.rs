//! All that survives a restart, and its stored form.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::art::theme::Palette;

/// Raise it with any change to the stored form after a release, or an older program would drop what it cannot read.
const VERSION: u32 = 1;

pub type Change = Rc<dyn Fn(&mut Progress)>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    version: u32,
    pub options: Options,
    pub gems: super::gems::Saved,
    pub slide: super::slide::Saved,
}

#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    #[error("is from a newer Chainfall (format {0})")]
    Newer(u32),
    #[error("is damaged ({0})")]
    Damaged(String),
}

impl Progress {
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
