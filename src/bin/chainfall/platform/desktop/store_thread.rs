//! Runs the store on a thread of its own. A write waits for a lock and for the disk, which can take several frames.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use crate::app::{Change, FileRequest, Input, Place, Report, TaskId};
use crate::platform::store::{Storage, Store};

/// How long after a failure the progress is written again.
const RETRY: Duration = Duration::from_secs(3);

pub enum Errand {
    Record(Change),
    File(TaskId, FileRequest),
    Place(Place),
}

/// How many errands are done, and what came of them.
struct Answer {
    errands: usize,
    inputs: Vec<Input>,
    reports: Vec<(TaskId, Report)>,
}

/// Dropping it waits for a last try at writing all that was recorded.
pub struct StoreThread {
    /// The way to the thread, which ends when that closes.
    worker: Option<(Sender<Errand>, JoinHandle<()>)>,
    answers: Receiver<Answer>,
    unanswered: usize,
    pub reports: Vec<(TaskId, Report)>,
}

impl StoreThread {
    pub fn new(store: Store<impl Storage + Send + 'static>) -> Self {
        let (errands, inbox) = mpsc::channel();
        let (outbox, answers) = mpsc::channel();
        let thread = thread::spawn(move || serve(store, &inbox, &outbox));
        Self { worker: Some((errands, thread)), answers, unanswered: 0, reports: Vec::new() }
    }

    pub fn record(&mut self, change: Change) {
        self.send(Errand::Record(change));
    }

    pub fn send(&mut self, errand: Errand) {
        if let Some((errands, _)) = &self.worker {
            errands.send(errand).expect("the thread runs until this is dropped");
            self.unanswered += 1;
        }
    }

    pub fn is_busy(&self) -> bool {
        self.unanswered > 0
    }

    /// The answers and notices since the last call.
    pub fn inputs(&mut self) -> Vec<Input> {
        let answers = self.answers.try_iter().inspect(|answer| self.unanswered -= answer.errands);
        let mut inputs = Vec::new();
        for answer in answers {
            inputs.extend(answer.inputs);
            self.reports.extend(answer.reports);
        }
        inputs
    }
}

fn serve(mut store: Store<impl Storage>, inbox: &Receiver<Errand>, outbox: &Sender<Answer>) {
    loop {
        let first = if store.is_behind() { inbox.recv_timeout(RETRY) } else { inbox.recv().map_err(Into::into) };
        let is_last = matches!(first, Err(RecvTimeoutError::Disconnected));
        let mut answer = Answer { errands: 0, inputs: Vec::new(), reports: Vec::new() };
        // What has piled up during one write goes into the next together.
        for errand in first.into_iter().chain(inbox.try_iter()) {
            answer.errands += 1;
            match errand {
                Errand::Record(change) => store.record(change),
                Errand::File(id, request) => answer.reports.push((id, Report::File(store.file(request)))),
                Errand::Place(place) => store.keep_place(&place),
            }
        }
        answer.inputs.extend(store.flush().map(Input::Notice));
        _ = outbox.send(answer);
        if is_last {
            return;
        }
    }
}

impl Drop for StoreThread {
    fn drop(&mut self) {
        if let Some((errands, thread)) = self.worker.take() {
            drop(errands);
            // A panic there has been printed already.
            _ = thread.join();
        }
    }
}
