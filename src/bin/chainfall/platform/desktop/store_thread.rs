//! Runs the store on a thread of its own. A write waits for a lock and for the disk, which can take several frames.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use super::Disk;
use crate::app::{Batch, FileRequest, Input, Place, TaskId};
use crate::platform::store::Store;

pub enum Errand {
    Store(Batch),
    File(TaskId, FileRequest),
    Place(Place),
}

/// Dropping it waits for the errands that are left.
pub struct StoreThread {
    /// The way to the thread, which ends when that closes.
    worker: Option<(Sender<Errand>, JoinHandle<()>)>,
    answers: Receiver<Option<Input>>,
    unanswered: usize,
}

impl StoreThread {
    pub fn new(mut store: Store<Disk>) -> Self {
        let (errands, inbox) = mpsc::channel();
        let (outbox, answers) = mpsc::channel();
        let thread = thread::spawn(move || {
            for errand in inbox {
                _ = outbox.send(match errand {
                    Errand::Store(batch) => Some(Input::Synced(store.sync(&batch))),
                    Errand::File(id, request) => Some(Input::FileAnswered(id, store.file(request))),
                    Errand::Place(place) => {
                        store.keep_place(&place);
                        None
                    }
                });
            }
        });
        Self { worker: Some((errands, thread)), answers, unanswered: 0 }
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

    /// The answers since the last call.
    pub fn inputs(&mut self) -> Vec<Input> {
        self.answers.try_iter().inspect(|_| self.unanswered -= 1).flatten().collect()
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
