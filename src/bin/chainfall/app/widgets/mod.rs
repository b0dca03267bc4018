//! The parts that screens are built from.

mod control;
mod look;
mod menu;

pub use control::Control;
pub use look::{check_mark, dialog, key_cap, key_width, meter, stat};
pub use menu::Menu;
