//! Live puzzles as the player holds them: their sets, one go at one, their records, the editor's draft, and their jobs.

mod draft;
mod jobs;
mod records;
mod run;
mod set;

pub use draft::{Brush, LiveDraft};
pub use jobs::{DealLive, Found, SolveLive};
pub use records::{LiveRecord, LiveSitting};
pub use run::{Aids, Run};
pub use set::{LiveSet, Source};
