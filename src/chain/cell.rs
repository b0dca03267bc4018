//! What a cell can hold.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// One of the eight colours of blocks. It is serialised as its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Color(u8);

impl Color {
    pub(crate) const COUNT: usize = 8;

    /// The colour with this number, from 1 to 8.
    pub const fn new(number: u8) -> Option<Self> {
        if matches!(number, 1..=8) { Some(Self(number - 1)) } else { None }
    }

    /// The colour's number, from 1 to 8.
    pub const fn number(self) -> u8 {
        self.0 + 1
    }

    /// The symbol on its blocks in the game and in pictures, such as "heart".
    pub const fn symbol(self) -> &'static str {
        ["heart", "ring", "triangle", "star", "diamond", "moon", "cross", "bolt"][self.index()]
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self::from_index)
    }

    pub(crate) const fn from_index(index: usize) -> Self {
        Self((index % Self::COUNT) as u8)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize % Self::COUNT
    }
}

impl Serialize for Color {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(self.number())
    }
}

impl<'de> Deserialize<'de> for Color {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(u8::deserialize(deserializer)?).ok_or_else(|| de::Error::custom("a colour is a number from 1 to 8"))
    }
}

/// What stands in one place on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    /// Nothing, written `.`.
    Empty,
    /// A coloured block, written `1` to `8`.
    Block(Color),
    /// A stone, written `#`. It swaps and falls, never matches, and need not be cleared.
    Stone,
}

impl Cell {
    /// The character that stands for this cell in a stack's text.
    pub const fn to_char(self) -> char {
        match self {
            Self::Empty => '.',
            Self::Block(color) => (b'0' + color.number()) as char,
            Self::Stone => '#',
        }
    }

    pub(crate) fn from_char(symbol: char) -> Option<Self> {
        match symbol {
            '.' => Some(Self::Empty),
            '#' => Some(Self::Stone),
            _ => Color::new(symbol.to_digit(10)? as u8).map(Self::Block),
        }
    }
}
