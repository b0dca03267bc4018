//! A gamepad's buttons, by their places, and what each maker prints on them.

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
pub enum Button {
    Up,
    Down,
    Left,
    Right,
    South,
    East,
    West,
    North,
    LeftShoulder,
    RightShoulder,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
    LeftStick,
    RightStick,
    /// The two further buttons of a pad with six under the thumb.
    C,
    Z,
}

/// Whose names a gamepad's buttons have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Maker {
    /// Most other makers follow the Xbox.
    #[default]
    Microsoft,
    Sony,
    Nintendo,
}

impl Maker {
    pub fn of_usb_vendor(vendor: u16) -> Self {
        match vendor {
            0x054c => Self::Sony,
            0x057e => Self::Nintendo,
            _ => Self::Microsoft,
        }
    }
}

/// Each button, the name under which it is stored, and what Microsoft, Sony and Nintendo print on it.
pub(super) const BUTTON_NAMES: [(Button, &str, [&str; 3]); 18] = [
    (Button::Up, "Pad Up", ["↑"; 3]),
    (Button::Down, "Pad Down", ["↓"; 3]),
    (Button::Left, "Pad Left", ["←"; 3]),
    (Button::Right, "Pad Right", ["→"; 3]),
    (Button::South, "Pad South", ["A", "✕", "B"]),
    (Button::East, "Pad East", ["B", "○", "A"]),
    (Button::West, "Pad West", ["X", "□", "Y"]),
    (Button::North, "Pad North", ["Y", "△", "X"]),
    (Button::LeftShoulder, "Pad LeftShoulder", ["LB", "L1", "L"]),
    (Button::RightShoulder, "Pad RightShoulder", ["RB", "R1", "R"]),
    (Button::LeftTrigger, "Pad LeftTrigger", ["LT", "L2", "ZL"]),
    (Button::RightTrigger, "Pad RightTrigger", ["RT", "R2", "ZR"]),
    (Button::Select, "Pad Select", ["View", "Share", "–"]),
    (Button::Start, "Pad Start", ["Start", "Opt", "+"]),
    (Button::LeftStick, "Pad LeftStick", ["LS", "L3", "LS"]),
    (Button::RightStick, "Pad RightStick", ["RS", "R3", "RS"]),
    (Button::C, "Pad C", ["C"; 3]),
    (Button::Z, "Pad Z", ["Z"; 3]),
];
