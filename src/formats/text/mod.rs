//! Plain text, as Nayuki's solver takes it: a line with the move limit, and then rows of letters.

mod line;
mod read;
mod symbols;
mod write;

pub use line::headings;
pub use read::{read, read_drafts};
pub use write::write;
