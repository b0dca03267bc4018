//! The puzzle files of Panel Attack.

mod live;
mod read;
mod write;

pub use read::read;
pub use write::{Version, write};
