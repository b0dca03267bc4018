//! Sliding: the level screen and the game.

mod faces;
mod guide;
mod levels;
mod play;
#[cfg(test)]
mod tests;
mod tiles;

pub use levels::Levels;
pub use play::SlidePlay;
