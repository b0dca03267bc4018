//! Screens are tested as they are played: through keys, clicks and what can be read on them.

mod layout;
mod monkey;
mod options;
mod player;

pub use player::Player;
