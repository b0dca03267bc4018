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

impl Button {
    pub const ALL: [Self; 16] = {
        use Button::*;
        [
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
        ]
    };

    pub fn name(self, maker: Maker) -> &'static str {
        let [microsoft, sony, nintendo] = match self {
            Self::Up => ["↑"; 3],
            Self::Down => ["↓"; 3],
            Self::Left => ["←"; 3],
            Self::Right => ["→"; 3],
            Self::South => ["A", "✕", "B"],
            Self::East => ["B", "○", "A"],
            Self::West => ["X", "□", "Y"],
            Self::North => ["Y", "△", "X"],
            Self::LeftShoulder => ["LB", "L1", "L"],
            Self::RightShoulder => ["RB", "R1", "R"],
            Self::LeftTrigger => ["LT", "L2", "ZL"],
            Self::RightTrigger => ["RT", "R2", "ZR"],
            Self::Select => ["View", "Share", "–"],
            Self::Start => ["Start", "Opt", "+"],
            Self::LeftStick => ["LS", "L3", "LS"],
            Self::RightStick => ["RS", "R3", "RS"],
        };
        match maker {
            Maker::Microsoft => microsoft,
            Maker::Sony => sony,
            Maker::Nintendo => nintendo,
        }
    }
}
