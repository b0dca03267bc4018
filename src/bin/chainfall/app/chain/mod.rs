//! The chain puzzles: choosing a set, playing it, and what follows.

mod customize;
mod demo;
mod difficulty;
mod gesture;
mod hint;
mod layout;
mod lesson;
mod live_board;
mod packs;
mod picker;
mod play;
mod playback;
mod presets;
mod replay;
mod results;
mod share;
mod waiting;

pub use demo::Demo;
pub use difficulty::ChooseDifficulty;
pub use lesson::Lesson;
pub use packs::{Packs, open_pasted};
pub use play::Play;
pub use waiting::WaitForSet;
