//! Ctrl-C, SIGTERM and SIGHUP, as a request to stop and keep what is done.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// `timeout` and a terminal that closes both send their signal twice, so one that comes this soon is the same.
const ECHO: Duration = Duration::from_millis(500);
/// How long a command may take to finish. One that writes to a full pipe would otherwise outlive its SIGTERM.
const GRACE: Duration = Duration::from_secs(20);

static ASKED: AtomicBool = AtomicBool::new(false);

/// From now on a signal makes [`asked`] true, and only a second one ends the program.
pub fn watch() {
    let mut first_signal = None;
    let on_signal = move || match first_signal {
        None => {
            first_signal = Some(Instant::now());
            ask();
            std::thread::spawn(|| {
                std::thread::sleep(GRACE);
                std::process::exit(1)
            });
        }
        Some(first) if first.elapsed() < ECHO => {}
        Some(_) => std::process::exit(1),
    };
    // Without a handler a signal only ends the program sooner, so a failure to set one is no reason to stop.
    respecting_nohup(|| drop(ctrlc::set_handler(on_signal)));
}

/// Stops all searches, as a signal does.
pub fn ask() {
    ASKED.store(true, Relaxed);
}

pub fn asked() -> bool {
    ASKED.load(Relaxed)
}

/// `nohup` starts a program with SIGHUP ignored, and setting the handlers would undo that.
#[cfg(unix)]
fn respecting_nohup(set_handlers: impl FnOnce()) {
    // SAFETY: a `sigaction` of zeros is valid, and with no new action the call only fills it in.
    let was_ignored = unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(libc::SIGHUP, std::ptr::null(), &mut action) == 0 && action.sa_sigaction == libc::SIG_IGN
    };
    set_handlers();
    if was_ignored {
        // SAFETY: ignoring a signal runs no code.
        unsafe { libc::signal(libc::SIGHUP, libc::SIG_IGN) };
    }
}

#[cfg(not(unix))]
fn respecting_nohup(set_handlers: impl FnOnce()) {
    set_handlers();
}
