//! Long work, as plain data, so that a thread or a web worker can run it.

use serde::{Deserialize, Serialize};

use super::slide::Route;
use crate::art::{Photo, PhotoError};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Job {
    /// Solve the sliding board with this text.
    FindRoute(String),
    ReadPhoto(Vec<u8>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Outcome {
    Route(Option<Route>),
    Photo(Result<Photo, PhotoError>),
}

/// What a running job sends back.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Report {
    /// The fraction that is done.
    Progress(f32),
    Done(Outcome),
}

impl Job {
    /// Does the work. It tells `proceed` often what fraction is done, and gives up when that returns false.
    pub fn run(self, proceed: &(dyn Fn(f32) -> bool + Sync)) -> Outcome {
        match self {
            Self::FindRoute(board) => Outcome::Route(Route::find(&board, || !proceed(0.0))),
            Self::ReadPhoto(bytes) => Outcome::Photo(Photo::decode(&bytes)),
        }
    }
}
