//! Plain text, as Nayuki's solver takes it: a line with the move limit, and then rows of letters.

mod line;
mod read;
mod write;

pub use line::headings;
pub use read::read;
pub use write::write;
