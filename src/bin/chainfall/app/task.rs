//! A screen's hold on a job that runs elsewhere.

use std::cell::RefCell;
use std::marker::PhantomData;
use std::rc::{Rc, Weak};

use super::model::job::{Listed, Outcome, Report};

pub type TaskId = u32;

/// Why a job gave no answer, in words for the player.
#[derive(Clone, Debug, thiserror::Error)]
#[error("The work in the background failed ({0})")]
pub struct Failure(String);

#[derive(Default)]
struct TaskState {
    done: f32,
    ending: Option<Result<Outcome, Failure>>,
}

/// Dropping a task cancels its job, so no work outlives the screen that wanted it.
pub struct Task<W>(Rc<RefCell<TaskState>>, PhantomData<W>);

impl<W: Listed> Task<W> {
    /// The fraction that is done.
    pub fn progress(&self) -> f32 {
        self.0.borrow().done
    }

    /// How the job ended, the first time that it is there to take. Every job ends, in its own output or a failure.
    pub fn take(&self) -> Option<Result<W::Output, Failure>> {
        let ending = self.0.borrow_mut().ending.take()?;
        Some(ending.and_then(|outcome| W::output(outcome).ok_or_else(|| Failure("it answered another job".into()))))
    }

    /// The same, and it empties the slot of a task that has ended.
    pub fn finish(slot: &mut Option<Self>) -> Option<Result<W::Output, Failure>> {
        let ending = slot.as_ref()?.take()?;
        *slot = None;
        Some(ending)
    }
}

/// The jobs that have started and not yet ended.
#[derive(Default)]
pub(super) struct Running {
    last: TaskId,
    tasks: Vec<(TaskId, Weak<RefCell<TaskState>>)>,
}

impl Running {
    pub fn add<W>(&mut self) -> (TaskId, Task<W>) {
        let state = Rc::default();
        self.last += 1;
        self.tasks.push((self.last, Rc::downgrade(&state)));
        (self.last, Task(state, PhantomData))
    }

    pub fn is_empty(&self) -> bool {
        self.tasks.is_empty()
    }

    pub fn report(&mut self, id: TaskId, report: Report) {
        let Some(index) = self.tasks.iter().position(|task| task.0 == id) else { return };
        let Some(state) = self.tasks[index].1.upgrade() else { return };
        let ending = match report {
            Report::Progress(done) => return state.borrow_mut().done = done,
            Report::Done(outcome) => Ok(outcome),
            Report::Failed(reason) => Err(Failure(reason)),
        };
        state.replace(TaskState { done: 1.0, ending: Some(ending) });
        self.tasks.remove(index);
    }

    /// Forgets the jobs whose tasks were dropped, and names them.
    pub fn abandoned(&mut self) -> impl Iterator<Item = TaskId> {
        self.tasks.extract_if(.., |(_, state)| state.strong_count() == 0).map(|(id, _)| id)
    }
}
