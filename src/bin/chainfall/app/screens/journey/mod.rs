//! The Journey's map, and the lessons.

mod lesson;
mod lesson_parts;
mod map;

pub use lesson::Lesson;
pub use map::JourneyMap;
