//! The generator's settings as dials that turn a notch at a time.
//!
//! Only what the player has turned is held. The library fits the other settings to that, as it does for flags.

use chainfall::explain::Technique;
use chainfall::generate::{Difficulty, Overrides, Settings, Shape, Span, Style};

use super::Playlist;
use crate::words::capitalized;

const COUNTS: &[u32] = &[1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 30, 50, 100, Playlist::MAX_PUZZLES as u32];
/// Ratings and efforts multiply with each move, so their notches grow too. These repeat at each power of ten.
const DECADE: [u32; 5] = [10, 15, 25, 40, 60];

#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    pub asked: Overrides,
    /// The preset that it was last loaded from or saved as. It may be empty.
    pub name: String,
}

impl Tuning {
    pub fn of(difficulty: Difficulty, style: Style) -> Self {
        let mut asked = Overrides::default();
        asked.difficulty = Some(difficulty);
        asked.style = Some(style);
        Self { asked, name: String::new() }
    }

    /// A settings file may spell out every default, and those must still give way when a dial is turned.
    pub fn of_preset(read: Overrides, name: String) -> Self {
        let chosen = Overrides::from(&read.settings());
        Self { asked: if chosen.settings() == read.settings() { chosen } else { read }, name }
    }

    pub fn style(&self) -> Style {
        self.asked.style.unwrap_or_default()
    }

    /// Whether it is more than a plain difficulty.
    pub fn is_own(&self) -> bool {
        *self != Self::of(self.asked.difficulty.unwrap_or_default(), self.style())
    }

    pub fn caption(&self) -> String {
        match self.name.as_str() {
            _ if !self.is_own() => capitalized(self.asked.difficulty.unwrap_or_default().name()),
            "" => "My own".into(),
            name => name.into(),
        }
    }
}

/// A setting with one value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dial {
    Style,
    Count,
    Unique,
    Decoy,
    Technique,
    Shape,
    Finish,
}

impl Dial {
    pub fn name(self) -> &'static str {
        match self {
            Self::Style => "Style",
            Self::Count => "Puzzles",
            Self::Unique => "Unique",
            Self::Decoy => "Decoy",
            Self::Technique => "Technique",
            Self::Shape => "Shape",
            Self::Finish => "Finish",
        }
    }

    pub fn meaning(self, settings: &Settings) -> &'static str {
        match self {
            Self::Style => style_meaning(settings.style),
            Self::Count => "The puzzles in a set.",
            Self::Unique => "Every solution must end with the same move from the same stack.",
            Self::Decoy => "A one-move puzzle must also offer a wrong swap that clears.",
            Self::Technique => settings.technique.map_or("An idea that each solution must use.", Technique::lesson),
            Self::Shape => "The outline of the stack.",
            Self::Finish => "The fewest blocks that the chain's last step clears.",
        }
    }

    pub fn reading(self, settings: &Settings) -> String {
        let switch = |is_on| if is_on { "On" } else { "Off" }.into();
        let or_any = |name: Option<String>| capitalized(name.as_deref().unwrap_or("any"));
        match self {
            Self::Style => capitalized(settings.style.name()),
            Self::Count => settings.count.to_string(),
            Self::Unique => switch(settings.unique),
            Self::Decoy => switch(settings.decoy),
            Self::Technique => or_any(settings.technique.map(|technique| technique.to_string())),
            Self::Shape => or_any(settings.shape.map(|shape| shape.to_string())),
            Self::Finish => format!("{} or more", settings.finish),
        }
    }

    pub fn turn(self, step: i8, asked: &mut Overrides) {
        let settings = asked.settings();
        match self {
            Self::Style => asked.style = Some(cycled(Style::ALL, &settings.style, step)),
            Self::Count => asked.count = Some(turned(settings.count, step, COUNTS)),
            Self::Unique => asked.unique = Some(!settings.unique),
            Self::Decoy => asked.decoy = Some(!settings.decoy),
            Self::Technique => asked.technique = cycled(&with_none(Technique::ALL), &settings.technique, step),
            Self::Shape => asked.shape = cycled(&with_none(Shape::NAMED), &settings.shape, step),
            Self::Finish => asked.finish = Some(turned(settings.finish, step, &every(Settings::FINISH))),
        }
    }
}

pub fn style_meaning(style: Style) -> &'static str {
    match style {
        Style::Classic => "Few blocks, and one deep idea.",
        Style::Spectacle => "Few moves, and a huge chain.",
        _ => "One long chain, hidden in a growing stack.",
    }
}

/// A setting with two ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Range {
    Moves,
    Chain,
    Colors,
    Blocks,
    Height,
    Stones,
    Effort,
    Rating,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum End {
    Min,
    Max,
}

impl Range {
    pub fn name(self) -> &'static str {
        match self {
            Self::Moves => "Moves",
            Self::Chain => "Chain",
            Self::Colors => "Colours",
            Self::Blocks => "Blocks",
            Self::Height => "Height",
            Self::Stones => "Stones",
            Self::Effort => "Effort",
            Self::Rating => "Size score",
        }
    }

    pub fn meaning(self) -> &'static str {
        match self {
            Self::Moves => "The moves that a puzzle takes. Seven or more take long to prove.",
            Self::Chain => "The steps in the chain that the last move sets off.",
            Self::Colors => "The colours in a stack. One makes a chain only with stones.",
            Self::Blocks => "The coloured blocks in a stack.",
            Self::Height => "The rows in the tallest column.",
            Self::Stones => "Stones that the solution cannot do without.",
            Self::Effort => "How hard it is: about how many moves a person tries before winning.",
            Self::Rating => "How big it is. It grows with the blocks, and triples with each move.",
        }
    }

    /// Its value, and its limits if it has any.
    fn get(self, settings: &Settings) -> (Span, Option<Span>) {
        match self {
            Self::Moves => (settings.moves, Some(Settings::MOVES)),
            Self::Chain => (settings.chain, Some(Settings::CHAIN)),
            Self::Colors => (settings.colors, Some(Settings::COLORS)),
            Self::Blocks => (settings.blocks, Some(Settings::BLOCKS)),
            Self::Height => (settings.height, Some(Settings::HEIGHT)),
            Self::Stones => (settings.stones, Some(Settings::STONES)),
            Self::Effort => (settings.effort.unwrap_or(Span::ANY), None),
            Self::Rating => (settings.rating.unwrap_or(Span::ANY), None),
        }
    }

    pub fn reading(self, end: End, settings: &Settings) -> String {
        let (span, limits) = self.get(settings);
        match if end == End::Min { span.min } else { span.max } {
            0 | u32::MAX if limits.is_none() => "Any".into(),
            value => value.to_string(),
        }
    }

    /// Turns one end, and pushes the other along so that the range never runs backward.
    pub fn turn(self, end: End, step: i8, asked: &mut Overrides) {
        let (Span { min, max }, limits) = self.get(&asked.settings());
        let notches = limits.map_or_else(|| open_notches(end), every);
        let span = if end == End::Min {
            let min = turned(min, step, &notches);
            Span::new(min, max.max(min))
        } else {
            let max = turned(max, step, &notches);
            Span::new(min.min(max), max)
        };
        *match self {
            Self::Moves => &mut asked.moves,
            Self::Chain => &mut asked.chain,
            Self::Colors => &mut asked.colors,
            Self::Blocks => &mut asked.blocks,
            Self::Height => &mut asked.height,
            Self::Stones => &mut asked.stones,
            Self::Effort => &mut asked.effort,
            Self::Rating => &mut asked.rating,
        } = Some(span);
    }
}

fn every(limits: Span) -> Vec<u32> {
    (limits.min..=limits.max).collect()
}

/// The notches of a scale with no limits, where one end of the dial stands for any.
fn open_notches(end: End) -> Vec<u32> {
    let scale = [1, 2, 4, 6].into_iter().chain((0..5).flat_map(|power| DECADE.map(|notch| notch * 10u32.pow(power))));
    if end == End::Min { [0].into_iter().chain(scale).collect() } else { scale.chain([u32::MAX]).collect() }
}

fn with_none<T: Copy>(values: &[T]) -> Vec<Option<T>> {
    [None].into_iter().chain(values.iter().copied().map(Some)).collect()
}

/// The next stop either way round a dial that has no end.
pub fn cycled<T: Clone + PartialEq>(stops: &[T], current: &T, step: i8) -> T {
    let index = stops.iter().position(|stop| stop == current).unwrap_or(0);
    stops[(index + stops.len()).wrapping_add_signed(step.into()) % stops.len()].clone()
}

/// The next notch up or down, or the same value at the end of the dial.
fn turned(value: u32, step: i8, notches: &[u32]) -> u32 {
    let mut notches = notches.iter().copied();
    if step > 0 { notches.find(|&notch| notch > value) } else { notches.rfind(|&notch| notch < value) }.unwrap_or(value)
}
