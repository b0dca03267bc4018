//! A screen's hold on a job that runs elsewhere.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use super::job::{Outcome, Report};

pub type TaskId = u32;

#[derive(Default)]
struct State {
    done: f32,
    outcome: Option<Outcome>,
}

/// Dropping a task cancels its job, so no work outlives the screen that wanted it.
pub struct Task(Rc<RefCell<State>>);

impl Task {
    /// The fraction that is done.
    pub fn progress(&self) -> f32 {
        self.0.borrow().done
    }

    /// The outcome, the first time that it is there to take.
    pub fn take(&self) -> Option<Outcome> {
        self.0.borrow_mut().outcome.take()
    }
}

/// The jobs that have started and not yet ended.
#[derive(Default)]
pub(super) struct Running {
    last: TaskId,
    tasks: Vec<(TaskId, Weak<RefCell<State>>)>,
}

impl Running {
    pub fn add(&mut self) -> (TaskId, Task) {
        let state = Rc::default();
        self.last += 1;
        self.tasks.push((self.last, Rc::downgrade(&state)));
        (self.last, Task(state))
    }

    pub fn is_empty(&self) -> bool {
        self.tasks.is_empty()
    }

    pub fn report(&mut self, id: TaskId, report: Report) {
        let Some(index) = self.tasks.iter().position(|task| task.0 == id) else { return };
        let Some(state) = self.tasks[index].1.upgrade() else { return };
        match report {
            Report::Progress(done) => state.borrow_mut().done = done,
            Report::Done(outcome) => {
                state.replace(State { done: 1.0, outcome: Some(outcome) });
                self.tasks.remove(index);
            }
        }
    }

    /// Forgets the jobs whose tasks were dropped, and names them.
    pub fn abandoned(&mut self) -> impl Iterator<Item = TaskId> {
        self.tasks.extract_if(.., |(_, state)| state.strong_count() == 0).map(|(id, _)| id)
    }
}
