//! The chain puzzles: choosing a set, playing it, and what follows.

mod attempt;
mod customize;
mod demo;
mod difficulty;
mod hint;
mod lesson;
mod making;
mod packs;
mod picker;
mod play;
mod playback;
mod playlist;
mod presets;
mod replay;
mod results;
mod share;
mod table;
mod tuning;
mod verdict;

pub use demo::Demo;
pub use difficulty::ChooseDifficulty;
pub use hint::{Advice, advise};
pub use lesson::Lesson;
pub use making::{Making, Order};
pub use packs::{Packs, Unpacked, unpack};
pub use play::Play;
pub use playlist::{Entry, Kind, Playlist};
pub use share::open_pasted;

use crate::words::{capitalized, counted};
