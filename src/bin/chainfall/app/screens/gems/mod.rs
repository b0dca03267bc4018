//! Gem Swap: its menu and the game.

mod animation;
mod gesture;
mod menu;
mod painter;
mod play;
#[cfg(test)]
mod tests;

pub use menu::GemsMenu;
pub use play::GemsPlay;
