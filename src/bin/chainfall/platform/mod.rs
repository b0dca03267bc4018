//! The only code that calls macroquad or the system. `window` runs the app on any [`Host`].

mod desktop;
mod events;
mod painter;
mod store;
#[cfg(test)]
mod store_tests;
mod window;

pub use desktop::run;

use crate::app::{Job, Report, TaskId};
use crate::art::Scene;
use crate::sound::Cue;

/// What a desktop and a browser do differently, apart from [`store::Storage`].
trait Host {
    fn start(&mut self, id: TaskId, job: Job);

    fn cancel(&mut self, id: TaskId);

    /// What the jobs have sent since the last call.
    fn reports(&mut self) -> Vec<(TaskId, Report)>;

    /// Passes a cue to the host's [`Mixer`](crate::sound::Mixer).
    fn sound(&mut self, cue: Cue);

    /// Called with each frame, before it is shown.
    fn end_frame(&mut self, scene: &Scene);

    /// Called before a frame that only a clock, a job or a notice needs, which is a chance to save power.
    fn doze(&mut self) {}
}
