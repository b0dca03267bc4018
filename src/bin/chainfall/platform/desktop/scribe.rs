//! Stores progress on a thread of its own. A write waits for a lock and for the disk, which can take several frames.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use crate::app::Change;
use crate::platform::store::{Storage, Store};

/// Dropping it waits until all that was recorded is written.
pub struct Scribe {
    /// The way to the thread, which ends when that closes.
    writer: Option<(Sender<Change>, JoinHandle<()>)>,
    notices: Receiver<String>,
}

impl Scribe {
    pub fn new(storage: impl Storage + Send + 'static) -> Self {
        let ((changes, inbox), (outbox, notices)) = (mpsc::channel(), mpsc::channel());
        let thread = thread::spawn(move || {
            let mut store = Store::new(storage);
            for change in &inbox {
                store.record(change);
                // What has piled up during one write goes into the next together.
                inbox.try_iter().for_each(|change| store.record(change));
                store.flush().into_iter().for_each(|notice| _ = outbox.send(notice));
            }
        });
        Self { writer: Some((changes, thread)), notices }
    }

    pub fn record(&self, change: Change) {
        if let Some((changes, _)) = &self.writer {
            changes.send(change).expect("the thread runs until the scribe is dropped");
        }
    }

    /// What the player should be told about the writes since the last call.
    pub fn notices(&self) -> impl Iterator<Item = String> {
        self.notices.try_iter()
    }
}

impl Drop for Scribe {
    fn drop(&mut self) {
        if let Some((changes, thread)) = self.writer.take() {
            drop(changes);
            // A panic there has been printed already.
            _ = thread.join();
        }
    }
}
