//! Keys, by what is printed on them.

use super::button::BUTTON_NAMES;
use crate::app::shell::{Button, Maker};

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

/// Each key that has a name, the name under which it is stored, and what is printed on it.
const KEY_NAMES: [(Key, &str, &str); 12] = [
    (Key::Up, "Up", "↑"),
    (Key::Down, "Down", "↓"),
    (Key::Left, "Left", "←"),
    (Key::Right, "Right", "→"),
    (Key::Enter, "Enter", "Enter"),
    (Key::Space, "Space", "Space"),
    (Key::Escape, "Escape", "Esc"),
    (Key::Backspace, "Backspace", "Bksp"),
    (Key::Tab, "Tab", "Tab"),
    (Key::PageUp, "PageUp", "PgUp"),
    (Key::PageDown, "PageDown", "PgDn"),
    (Key::F11, "F11", "F11"),
];

impl Key {
    /// Those that a command can have.
    pub fn all() -> impl Iterator<Item = Self> {
        let characters = ('!'..='~').filter(|character| !character.is_ascii_uppercase()).map(Self::Char);
        let buttons = BUTTON_NAMES.map(|(button, ..)| Self::Pad(button));
        KEY_NAMES.map(|(key, ..)| key).into_iter().chain(characters.filter(|key| !key.is_digit())).chain(buttons)
    }

    /// Its stored name, and its name on screen.
    fn names(self, maker: Maker) -> (String, String) {
        if let Self::Char(letter) = self {
            return (letter.to_ascii_uppercase().into(), letter.to_ascii_uppercase().into());
        }
        let buttons =
            BUTTON_NAMES.map(|(button, stored, printed)| (Self::Pad(button), stored, printed[maker as usize]));
        let (_, stored, printed) =
            KEY_NAMES.into_iter().chain(buttons).find(|names| names.0 == self).unwrap_or((self, "", ""));
        (stored.into(), printed.into())
    }

    pub(super) fn stored_name(self) -> String {
        self.names(Maker::default()).0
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
        self.names(maker).1
    }
}
