//! What happens to the app: keys, the pointer, and the answers to its requests.

use super::request::Folder;
use crate::art::Point;

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// A press, or a repeat of a key that is held.
    Key(Key),
    /// A typed character, which comes as well as its key.
    Text(char),
    /// The mouse's button, or a finger, went down.
    Press(Point),
    Move(Point),
    Release(Point),
    /// One notch of the wheel: 1 is down the page, and -1 up.
    Scroll(i8),
    Pasted(String),
    /// The names of the files in a folder, in order.
    Listed(Folder, Vec<String>),
    Opened {
        folder: Folder,
        name: String,
        bytes: Vec<u8>,
    },
    /// The player chose this picture, which is now in the folder.
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "only the browser has a file picker"))]
    PictureAdded(String),
    /// News for the player, such as where a file went.
    Notice(String),
}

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
    /// A small letter or a digit. W, A, S and D are arrows, and M mutes.
    Char(char),
}

impl From<char> for Key {
    fn from(letter: char) -> Self {
        Self::Char(letter)
    }
}

impl Key {
    /// The step that an arrow or WASD asks for, as (right, down).
    pub fn direction(self) -> Option<(i8, i8)> {
        match self {
            Self::Up | Self::Char('w') => Some((0, -1)),
            Self::Left | Self::Char('a') => Some((-1, 0)),
            Self::Down | Self::Char('s') => Some((0, 1)),
            Self::Right | Self::Char('d') => Some((1, 0)),
            _ => None,
        }
    }

    pub fn confirms(self) -> bool {
        matches!(self, Self::Enter | Self::Space)
    }

    /// Whether holding it down goes on acting. A held Enter or Escape would race through the screens.
    pub fn repeats(self) -> bool {
        self.direction().is_some() || matches!(self, Self::Backspace | Self::Tab | Self::Char('z' | 'y'))
    }

    /// What is printed on it.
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
