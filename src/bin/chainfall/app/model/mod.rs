//! What the screens are about: sets, sittings, records, advice and jobs. Nothing here knows a screen.

pub mod advice;
mod attempt;
pub mod authoring;
mod classic_sitting;
pub mod daily;
pub mod draft;
mod history;
pub mod job;
pub mod journey;
mod options;
mod order;
mod playlist;
mod progress;
mod records;
pub mod shelf;
mod sitting;
pub mod statistics;
mod stored;
pub mod training;
pub mod tuning;
mod work;

pub use attempt::{Attempt, Ending};
pub use classic_sitting::{BoardSeed, GemRules, GemsSitting, SlidePosition, SlideSitting};
pub use draft::DraftSitting;
pub use history::History;
pub use options::{ChangedBindings, Face, Options};
pub use order::Order;
pub use playlist::{Kind, Playlist, Unpacked, move_limit};
pub use progress::{Change, Progress};
pub use records::{Achievement, PuzzleRecord, SlideResult};
pub use sitting::{ChainSitting, Sitting, SittingId, Try};
