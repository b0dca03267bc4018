//! Small screens that ask or tell one thing, for any other screen to open.

mod choice;
mod name_entry;
mod notes;
mod question;

pub use choice::Choice;
pub use name_entry::NameEntry;
pub use notes::Notes;
pub use question::Question;
