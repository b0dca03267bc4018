//! Live puzzles: waiting for a set, picking a puzzle, playing it, watching keys, and the lessons.

mod clock;
mod dealing;
mod fingers;
mod help;
mod panels;
mod picker;
mod play;
mod stage;
mod watch;

use crate::app::shell::{Context, LiveRoute, Screen};
use crate::app::ui::Frame;

pub fn build(route: LiveRoute, cx: &mut Context) -> Option<Box<dyn Screen>> {
    Some(match route {
        LiveRoute::Dealing(kind, difficulty) => Box::new(dealing::Dealing::new(kind, difficulty, cx)),
        LiveRoute::Picker { set, at } => Box::new(picker::Picker::new(set, at, cx)?),
        LiveRoute::Play { set, at } => Box::new(Frame::new(play::Play::new(set, at, cx)?)),
        LiveRoute::Watch { title, puzzle } => Box::new(Frame::new(watch::Watch::new(title, &puzzle))),
        LiveRoute::Lesson { set, leads_in } => Box::new(Frame::new(watch::Watch::lesson(set, leads_in)?)),
    })
}
