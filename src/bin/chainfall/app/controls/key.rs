//! Keys, by what is printed on them.

use super::{Button, Maker};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Up,
    Down,
    Left,
    Right,
    Enter,
    Space,
    Escape,
    Backspace,
    Tab,
    PageUp,
    PageDown,
    F11,
    /// A small letter, a digit or a sign, all of ASCII.
    Char(char),
    Pad(Button),
}

impl Key {
    /// Those that a command can have.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        use Key::*;
        let named = [Up, Down, Left, Right, Enter, Space, Escape, Backspace, Tab, PageUp, PageDown, F11];
        let characters = ('!'..='~').filter(|character| !character.is_ascii_uppercase());
        named.into_iter().chain(characters.map(Char)).filter(|key| !key.is_digit()).chain(Button::ALL.map(Pad))
    }

    pub(super) fn stored_name(self) -> String {
        match self {
            Self::Char(letter) => letter.to_ascii_uppercase().into(),
            Self::Pad(button) => format!("Pad {button:?}"),
            other => format!("{other:?}"),
        }
    }

    pub(super) fn from_stored_name(name: &str) -> Option<Self> {
        Self::all().find(|key| key.stored_name() == name)
    }

    /// Whether it is text in a text field, and so no command there.
    pub fn types(self) -> bool {
        matches!(self, Self::Char(_) | Self::Space)
    }

    /// Digits type numbers and paint colours, and so are never commands.
    pub fn is_digit(self) -> bool {
        matches!(self, Self::Char('0'..='9'))
    }

    pub fn name(self, maker: Maker) -> String {
        match self {
            Self::Up => "↑".into(),
            Self::Down => "↓".into(),
            Self::Left => "←".into(),
            Self::Right => "→".into(),
            Self::Escape => "Esc".into(),
            Self::PageUp => "PgUp".into(),
            Self::PageDown => "PgDn".into(),
            Self::Backspace => "Bksp".into(),
            Self::Pad(button) => button.name(maker).into(),
            other => other.stored_name(),
        }
    }
}
