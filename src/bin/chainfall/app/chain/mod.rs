//! The chain puzzles: choosing a set, playing it, and what follows.

mod customize;
mod demo;
mod difficulty;
mod editor;
mod gesture;
mod hint;
mod journey_map;
mod layout;
mod lesson;
mod lesson_parts;
mod live_board;
mod packs;
mod picker;
mod play;
mod playback;
mod presets;
mod replay;
mod results;
mod share;
mod training;
mod waiting;

pub use demo::Demo;
pub use difficulty::ChooseDifficulty;
pub use editor::Editor;
pub use journey_map::JourneyMap;
pub use lesson::Lesson;
pub use packs::{Packs, open_pasted};
pub use play::Play;
pub use training::TrainingHall;
pub use waiting::{WaitForSet, open_daily};

use super::model::Kind;
use crate::art::Scenery;

fn scenery_of(kind: Kind) -> Scenery {
    match kind {
        Kind::Pack => Scenery::TOWN,
        Kind::Fresh => Scenery::DUSK,
        Kind::Daily(_) => Scenery::DAWN,
        Kind::Stage(index) => Scenery::of_stage(index),
        Kind::Training(_) | Kind::SecondLook => Scenery::FOREST,
    }
}
