//! Keys, by what is printed on them.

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
    /// A small letter or a digit.
    Char(char),
}

impl Key {
    /// Whether it is text in a text field, and so no command there.
    pub fn types(self) -> bool {
        matches!(self, Self::Char(_) | Self::Space)
    }

    pub fn name(self) -> String {
        match self {
            Self::Up => "↑".into(),
            Self::Down => "↓".into(),
            Self::Left => "←".into(),
            Self::Right => "→".into(),
            Self::Escape => "Esc".into(),
            Self::PageUp => "PgUp".into(),
            Self::PageDown => "PgDn".into(),
            Self::Char(letter) => letter.to_ascii_uppercase().into(),
            other => format!("{other:?}"),
        }
    }
}
