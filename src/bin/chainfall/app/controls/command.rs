//! What a key can mean.

/// The variants' names are stored with a player's own bindings, and shown in Controls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Up,
    Down,
    Left,
    Right,
    /// Presses a button. On a board it does what `Act` does.
    Confirm,
    /// Swaps or picks up. In a menu it does what `Confirm` does.
    Act,
    Back,
    NextControl,
    PageUp,
    PageDown,
    Erase,
    Mute,
    FullScreen,
    Undo,
    Redo,
    Restart,
    Hint,
    /// The next puzzle, or a new board.
    Next,
    More,
    /// Lists the screen's shortcuts, for a gamepad.
    Actions,
    Copy,
    Paste,
    Solution,
    Replay,
    Browse,
    Keep,
    SaveSet,
    SaveGif,
    SavePicture,
    Pause,
    Customize,
    Start,
    SavePreset,
    LoadPreset,
    Edit,
    Try,
    Rename,
    Remove,
    Earlier,
    Later,
}

impl Command {
    pub fn label(self) -> String {
        match self {
            Self::Act => "Swap".into(),
            Self::Browse => "All puzzles".into(),
            Self::SaveGif => "Save GIF".into(),
            _ => {
                let mut label = String::new();
                for letter in format!("{self:?}").chars() {
                    match letter.is_uppercase() && !label.is_empty() {
                        true => label.extend([' ', letter.to_ascii_lowercase()]),
                        false => label.push(letter),
                    }
                }
                label
            }
        }
    }

    /// The step that it asks for, as (right, down).
    pub fn direction(self) -> Option<(i8, i8)> {
        match self {
            Self::Up => Some((0, -1)),
            Self::Left => Some((-1, 0)),
            Self::Down => Some((0, 1)),
            Self::Right => Some((1, 0)),
            _ => None,
        }
    }

    pub fn confirms(self) -> bool {
        matches!(self, Self::Confirm | Self::Act)
    }

    /// Whether holding its key goes on acting. A held Enter or Escape would race through the screens.
    pub fn repeats(self) -> bool {
        self.direction().is_some() || matches!(self, Self::Erase | Self::NextControl | Self::Undo | Self::Redo)
    }
}

/// An entry at the foot of the window: some commands, shown as their keys, and what they do here.
#[derive(Clone, Copy)]
pub struct Legend(pub &'static [Command], pub &'static str);

impl Legend {
    pub const BACK: Self = Self(&[Command::Back], "Back");
    pub const SELECT: Self = Self(&[Command::Confirm], "Select");
    pub const MENU: &[Self] = &[Self::arrows("Choose"), Self::SELECT, Self::BACK];
    pub const STEPPERS: &[Self] =
        &[Self(&[Command::Up, Command::Down], "Choose"), Self(&[Command::Left, Command::Right], "Change"), Self::BACK];

    /// The digits, which are text and so no commands.
    pub const fn digits(does: &'static str) -> Self {
        Self(&[], does)
    }

    pub const fn arrows(does: &'static str) -> Self {
        Self(&[Command::Left, Command::Up, Command::Down, Command::Right], does)
    }
}
