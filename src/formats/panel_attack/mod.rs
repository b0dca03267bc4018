//! The puzzle files of Panel Attack.

mod live;
mod read;
mod write;

pub(super) use read::read;
pub(super) use write::{Version, write};
