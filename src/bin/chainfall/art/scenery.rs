//! The places that the game is played in. All are dim enough for light text and bright blocks.

use super::theme::{self, Rgba};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scenery {
    /// From the top down.
    pub sky: [Rgba; 3],
    /// The far ones and the near ones.
    pub hills: [Rgba; 2],
    pub skyline: Skyline,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Skyline {
    Hills,
    Peaks,
    Cliffs,
    Waves,
    Pines,
    Roofs,
}

impl Scenery {
    pub const DUSK: Self = Self { sky: theme::SKY, hills: theme::HILLS, skyline: Skyline::Hills };
    pub const DAWN: Self = Self::new([0x1b2050, 0x54367a, 0xd0705a, 0x5c3260, 0x2c1c44], Skyline::Hills);
    pub const FOREST: Self = Self::new([0x0b1f2e, 0x12474a, 0x4f9168, 0x17463f, 0x0c2a2c], Skyline::Pines);
    pub const SEA: Self = Self::new([0x0a1840, 0x14427c, 0x3f9ab8, 0x175084, 0x0d2c58], Skyline::Waves);
    pub const DESERT: Self = Self::new([0x2a1440, 0x7a2f52, 0xdc8440, 0x8a4040, 0x46213a], Skyline::Hills);
    pub const TOWN: Self = Self::new([0x14143c, 0x2c3478, 0x8a6ab0, 0x30306c, 0x191a44], Skyline::Roofs);
    pub const WORKSHOP: Self = Self::new([0x101a30, 0x1c3450, 0x4c7488, 0x24405c, 0x14243c], Skyline::Roofs);
    pub const CAVERN: Self = Self::new([0x1a0c30, 0x44175c, 0xb03c78, 0x4a1a5c, 0x260f3c], Skyline::Peaks);

    /// One for each stage of the Journey.
    const STAGES: [Self; 12] = [
        Self::new([0x12284c, 0x1f5a74, 0x7ab88a, 0x2a6a5c, 0x16403e], Skyline::Cliffs),
        Self::FOREST,
        Self::new([0x2a1238, 0x6a2458, 0xd8667a, 0x6c2a54, 0x38163c], Skyline::Hills),
        Self::DESERT,
        Self::SEA,
        Self::TOWN,
        Self::new([0x1e1620, 0x52401e, 0xc09a34, 0x5a421e, 0x2e2218], Skyline::Cliffs),
        Self::new([0x10223c, 0x1c5660, 0xd0925c, 0x28505a, 0x142c3c], Skyline::Roofs),
        Self::DAWN,
        Self::new([0x0c1430, 0x1c2c5c, 0x3c8a8a, 0x1a3454, 0x0e1c38], Skyline::Pines),
        Self::new([0x1a1a26, 0x3c3c50, 0x9a7c6c, 0x48444e, 0x282630], Skyline::Cliffs),
        Self::new([0x0a1030, 0x24407c, 0x9cb8e0, 0x4a64a0, 0x202e5c], Skyline::Peaks),
    ];

    const fn new([top, middle, horizon, far, near]: [u32; 5], skyline: Skyline) -> Self {
        Self {
            sky: [Rgba::hex(top), Rgba::hex(middle), Rgba::hex(horizon)],
            hills: [Rgba::hex(far), Rgba::hex(near)],
            skyline,
        }
    }

    pub fn of_stage(index: usize) -> Self {
        Self::STAGES[index % Self::STAGES.len()]
    }
}

impl Skyline {
    /// One repeat, 480 wide and 150 high, which ends as high as it starts.
    pub(super) fn ridge(self, near: bool) -> &'static str {
        match (self, near) {
            (Self::Hills, false) => "M0 30C50 30 70 66 130 66S200 8 270 8S340 54 390 54S440 30 480 30V150H0Z",
            (Self::Hills | Self::Cliffs | Self::Roofs, true) => {
                "M0 96C60 96 70 74 140 74S230 104 300 104S350 88 400 88S440 96 480 96V150H0Z"
            }
            (Self::Peaks, false) => "M0 70L50 26L84 56L150 2L206 64L240 44L286 78L356 14L410 60L440 46L480 70V150H0Z",
            (Self::Peaks, true) => "M0 104L70 78L130 108L210 72L290 110L370 84L430 100L480 104V150H0Z",
            (Self::Cliffs, false) => "M0 72H30L40 22H122L132 50H160L168 84H236L246 8H300L308 38H372L384 72H480V150H0Z",
            (Self::Waves, false) => {
                "M0 62Q40 84 80 62Q120 84 160 62Q200 84 240 62Q280 84 320 62Q360 84 400 62Q440 84 480 62V150H0Z"
            }
            (Self::Waves, true) => {
                "M0 108Q30 108 60 90Q120 126 180 90Q240 126 300 90Q360 126 420 90Q450 108 480 108V150H0Z"
            }
            (Self::Pines, false) => {
                "M0 84L24 20L46 76L66 36L88 86L120 6L150 80L172 44L196 88L228 24L256 82L282 12L312 84L334 46L356 86L388 18L416 78L444 34L480 84V150H0Z"
            }
            (Self::Pines, true) => {
                "M0 116H30L52 66L74 116H170L196 58L222 116L238 82L256 116H360L384 70L408 116H480V150H0Z"
            }
            (Self::Roofs, false) => {
                "M0 80H20V46L46 24L72 46V70H100V34H112L122 2L132 34H144V76H186V54L216 32L246 54V84H280V40H326V64H352L380 38L408 64V50H446V80H480V150H0Z"
            }
        }
    }
}
