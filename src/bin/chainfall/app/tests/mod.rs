//! Screens are tested as they are played: through keys, clicks and what can be read on them.

mod chain;
mod layout;
mod monkey;
mod options;
mod player;
mod sets;

pub use player::Player;
