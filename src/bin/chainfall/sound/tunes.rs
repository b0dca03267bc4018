//! The music. Each tune is sixteen bars: a theme, and an answer that leads back to it.

use super::score::Score;
use super::voice::{Instrument, Wave};
use crate::app::Tune;

pub fn score(tune: Tune) -> Score {
    match tune {
        Tune::Menu => LANTERNS,
        Tune::Puzzle => STILL_WATER,
        Tune::Gems => POCKETFUL,
        Tune::Slide => ONE_STEP_ASIDE,
    }
}

/// For the menus: a broad, welcoming tune.
const LANTERNS: Score = Score {
    beats_per_minute: 104.0,
    lead: Instrument::new(Wave::Pulse(0.5), 0.065, 0.45),
    bars: "C:  E4 -  G4 -  C5 -  B4 G4 | G:  D4 -  G4 -  B4 -  -  .  |
           Am: C4 -  E4 -  A4 -  G4 E4 | F:  F4 -  -  -  A4 -  G4 F4 |
           C:  E4 -  G4 -  C5 -  D5 E5 | G:  D5 -  B4 -  G4 -  -  .  |
           F:  A4 -  C5 A4 F4 -  A4 -  | G:  G4 -  -  -  -  -  .  .  |
           Am: A4 -  -  B4 C5 -  E5 -  | Em: B4 -  -  G4 E4 -  G4 -  |
           F:  A4 -  -  B4 C5 -  F5 -  | C:  E5 -  -  C5 G4 -  C5 -  |
           Dm: D5 -  F5 -  A4 -  C5 D5 | G:  B4 -  G4 -  D5 -  B4 -  |
           C:  C5 -  -  -  G4 -  E4 G4 | C:  C5 -  -  -  -  -  .  .  ",
    bass: "1 - - 1 5 - 1 -",
    harp: "1 5 8 5 3 5 8 5",
    drums: "k . h . k . h h",
};

/// For chain puzzles: slow and sparse, with room to think.
const STILL_WATER: Score = Score {
    beats_per_minute: 78.0,
    lead: Instrument::new(Wave::Triangle, 0.16, 0.4),
    bars: "F:  A5 -  -  G5 E5 -  C5 -  | Em: G5 -  -  -  B4 -  .  .  |
           Dm: F5 -  -  E5 D5 -  A4 -  | C:  E5 -  -  -  -  -  .  .  |
           F:  A5 -  -  G5 A5 -  C6 -  | Em: B5 -  G5 -  E5 -  .  .  |
           Dm: D5 -  F5 -  A5 -  F5 -  | G:  G5 -  -  -  -  -  .  .  |
           Am: .  .  E5 -  C5 -  A4 -  | Em: B4 -  -  -  .  .  .  .  |
           F:  .  .  F5 -  C5 -  A4 -  | C:  G4 -  -  -  .  .  .  .  |
           Dm: .  .  A4 -  D5 -  F5 -  | Em: .  .  B4 -  E5 -  G5 -  |
           F:  A5 -  -  -  F5 -  C5 -  | G:  D5 -  -  -  G5 -  .  .  ",
    bass: "1 - - - - - 5 -",
    harp: ". 5 8 3 . 5 8 .",
    drums: ". . . . h . . .",
};

/// For Gem Swap: quick and bouncy.
const POCKETFUL: Score = Score {
    beats_per_minute: 128.0,
    lead: Instrument::new(Wave::Pulse(0.25), 0.065, 0.22),
    bars: "Am: A4 .  C5 E5 -  C5 D5 E5 | F:  F5 -  E5 C5 -  A4 -  .  |
           C:  G4 .  C5 E5 -  C5 E5 G5 | G:  D5 -  B4 G4 -  B4 -  .  |
           Am: A4 .  C5 E5 -  C5 D5 E5 | F:  A5 -  G5 F5 -  C5 -  .  |
           G:  D5 .  D5 G5 -  F5 E5 D5 | C:  E5 -  C5 -  -  .  .  .  |
           F:  C5 C5 .  F5 -  .  A5 -  | G:  G5 -  D5 B4 -  .  D5 -  |
           Em: B4 B4 .  E5 -  .  G5 -  | Am: A5 -  E5 C5 -  .  E5 -  |
           Dm: F5 -  D5 A4 -  D5 E5 F5 | Em: G5 -  E5 B4 -  E5 F5 G5 |
           F:  A5 -  F5 -  C5 -  A4 -  | G:  B4 -  D5 -  G4 -  .  .  ",
    bass: "1 . 8 1 . 1 5 8",
    harp: ". 5 . 8 . 3 . 8",
    drums: "k h s h k k s h",
};

/// For Sliding: a music-box waltz.
const ONE_STEP_ASIDE: Score = Score {
    beats_per_minute: 116.0,
    lead: Instrument::new(Wave::Triangle, 0.17, 0.25),
    bars: "C:  G5 -  -  E5 C5 -  | Em: B4 -  E5 -  G5 -  | F:  A5 -  -  F5 C5 -  | C:  E5 -  -  -  .  .  |
           Dm: F5 -  -  E5 D5 -  | Am: C5 -  E5 -  A5 -  | Dm: A5 G5 F5 -  A4 -  | G:  D5 -  -  -  .  .  |
           C:  G5 -  -  E5 C5 -  | Em: B4 -  E5 -  B5 -  | F:  C6 -  -  A5 F5 -  | Am: E5 -  -  -  A5 -  |
           F:  A5 G5 F5 -  C5 -  | G:  B4 C5 D5 -  G5 -  | C:  E5 -  G4 -  E5 -  | C:  C5 -  -  -  .  .  ",
    bass: "1 - - . . .",
    harp: ". . 5 3 8 .",
    drums: ". . h . h .",
};
