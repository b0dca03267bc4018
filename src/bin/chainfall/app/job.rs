//! Long work, as plain data, so that a thread or a web worker can run it.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Job {}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Outcome {}

/// What a running job sends back.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Report {
    /// The fraction that is done.
    Progress(f32),
    Done(Outcome),
}

impl Job {
    /// Does the work. It tells `proceed` often what fraction is done, and gives up when that returns false.
    pub fn run(self, _proceed: &(dyn Fn(f32) -> bool + Sync)) -> Outcome {
        match self {}
    }
}
