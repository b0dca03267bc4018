//! The generator's settings as dials that turn a notch at a time.

use chainfall::generate::{Difficulty, Settings, Span};

use super::playlist::Playlist;

/// Settings, and the difficulty that they started from.
#[derive(Clone, Debug, PartialEq)]
pub struct Tuning {
    pub base: Difficulty,
    pub settings: Settings,
    /// The preset that they were last loaded from or saved as. It may be empty.
    pub name: String,
}

impl Tuning {
    pub fn of(base: Difficulty) -> Self {
        Self { base, settings: base.settings(), name: String::new() }
    }

    /// Whether it is more than a plain difficulty.
    pub fn is_own(&self) -> bool {
        *self != Self::of(self.base)
    }

    pub fn caption(&self) -> String {
        match self.name.as_str() {
            _ if !self.is_own() => crate::words::capitalized(self.base.name()),
            "" => "My own".into(),
            name => name.into(),
        }
    }
}

const COUNTS: &[u32] = &[1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 30, 50, 100, Playlist::MAX_PUZZLES as u32];
const ANY_RATING: Span = Span::new(0, u32::MAX);
/// Ratings triple with each move, so their notches grow too.
const RATINGS: &[u32] = &[
    0,
    50,
    100,
    150,
    250,
    450,
    700,
    1_000,
    1_500,
    2_000,
    3_000,
    5_000,
    8_000,
    12_000,
    20_000,
    30_000,
    50_000,
    80_000,
    130_000,
    250_000,
    500_000,
    999_999,
    u32::MAX,
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Range {
    Moves,
    Chain,
    Colors,
    Height,
    Rating,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum End {
    Min,
    Max,
}

impl Range {
    pub const ALL: [Self; 5] = [Self::Moves, Self::Chain, Self::Colors, Self::Height, Self::Rating];

    pub fn name(self) -> &'static str {
        match self {
            Self::Moves => "Moves",
            Self::Chain => "Chain",
            Self::Colors => "Colours",
            Self::Height => "Height",
            Self::Rating => "Rating",
        }
    }

    pub fn meaning(self) -> &'static str {
        match self {
            Self::Moves => "The moves that a puzzle takes. Seven or more take long to prove.",
            Self::Chain => "The steps in the chain that the last move sets off.",
            Self::Colors => "The colours in a stack.",
            Self::Height => "The rows in the tallest column.",
            Self::Rating => "How hard it is. It grows with the blocks, and triples with each move.",
        }
    }

    fn get(self, settings: &Settings) -> Span {
        match self {
            Self::Moves => settings.moves,
            Self::Chain => settings.chain,
            Self::Colors => settings.colors,
            Self::Height => settings.height,
            Self::Rating => settings.rating.unwrap_or(ANY_RATING),
        }
    }

    fn notches(self) -> Vec<u32> {
        let limits = match self {
            Self::Moves => Settings::MOVES,
            Self::Chain => Settings::CHAIN,
            Self::Colors => Settings::COLORS,
            Self::Height => Settings::HEIGHT,
            Self::Rating => return RATINGS.to_vec(),
        };
        (limits.min..=limits.max).collect()
    }

    pub fn reading(self, end: End, settings: &Settings) -> String {
        let span = self.get(settings);
        match if end == End::Min { span.min } else { span.max } {
            0 | u32::MAX => "Any".into(),
            value => value.to_string(),
        }
    }

    /// Turns one end, and pushes the other along so that the range never runs backward.
    pub fn turn(self, end: End, step: i8, settings: &mut Settings) {
        let (Span { min, max }, mut notches) = (self.get(settings), self.notches());
        let span = if end == End::Min {
            notches.retain(|&notch| notch < u32::MAX);
            let min = turned(min, step, &notches);
            Span::new(min, max.max(min))
        } else {
            notches.retain(|&notch| notch > 0);
            let max = turned(max, step, &notches);
            Span::new(min.min(max), max)
        };
        match self {
            Self::Moves => settings.moves = span,
            Self::Chain => settings.chain = span,
            Self::Colors => settings.colors = span,
            Self::Height => settings.height = span,
            Self::Rating => settings.rating = Some(span).filter(|&span| span != ANY_RATING),
        }
    }
}

pub fn turn_count(step: i8, settings: &mut Settings) {
    settings.count = turned(settings.count, step, COUNTS);
}

/// The next notch up or down, or the same value at the end of the dial.
fn turned(value: u32, step: i8, notches: &[u32]) -> u32 {
    let mut notches = notches.iter().copied();
    if step > 0 { notches.find(|&notch| notch > value) } else { notches.rfind(|&notch| notch < value) }.unwrap_or(value)
}
