//! Runs jobs in a web worker, which holds its own instance of this program.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use super::bridge;
use crate::app::{Job, Report, TaskId};

/// The file that a job reads. It travels beside the job, since writing megabytes as JSON would stall the page.
fn file_of(job: &mut Job) -> Option<&mut Vec<u8>> {
    match job {
        Job::Unpack(file) => Some(&mut file.bytes),
        Job::ReadOwnPack(file) => Some(&mut file.bytes),
        Job::ReadPhoto(file) => Some(&mut file.0),
        _ => None,
    }
}

/// Called in the page.
pub fn start(id: TaskId, mut job: Job) {
    let file = file_of(&mut job).map(std::mem::take).unwrap_or_default();
    bridge::tell("startJob", &String::from_utf8_lossy(&bridge::encode(&(id, job))), &file);
}

/// Called in the worker. A job is never asked to stop, because the page cancels it by ending the worker.
#[unsafe(no_mangle)]
extern "C" fn chainfall_run_job() {
    crate::art::fallback::use_fonts(super::fonts::BrowserFonts);
    let (id, mut job): (TaskId, Job) = bridge::decode(bridge::tell("job", "", &[]));
    if let Some(file) = file_of(&mut job) {
        *file = bridge::tell("file", "", &[]).unwrap_or_default();
    }
    let send = |name, report| bridge::tell(name, "", &bridge::encode(&(id, report)));
    let reported = AtomicU32::new(0);
    let outcome = job.run(&|done| {
        if reported.swap(done.to_bits(), Relaxed) != done.to_bits() {
            send("progress", Report::Progress(done));
        }
        true
    });
    send("finish", Report::Done(outcome));
}
