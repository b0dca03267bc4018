//! How an idle window waits, and how another thread wakes it.

#[cfg(windows)]
mod windows;
#[cfg(target_os = "linux")]
mod x11;

use std::sync::Arc;
use std::thread;
use std::time::Duration;

#[cfg(not(any(target_os = "linux", windows)))]
use elsewhere::{Queue, Waker};
#[cfg(windows)]
use windows::{Queue, Waker};
#[cfg(target_os = "linux")]
use x11::{Queue, Waker};

const UNTIL_MINIQUAD_WAITS: Duration = Duration::from_millis(100);

/// Wakes the window where that can be done. Elsewhere, the window stays awake while it expects something.
#[derive(Clone)]
pub struct Bell(Option<Arc<Waker>>);

impl Bell {
    pub fn ring(&self) {
        if let Some(waker) = &self.0 {
            waker.wake();
        }
    }
}

pub struct Sleeper {
    queue: Option<Queue>,
    bell: Bell,
}

impl Sleeper {
    /// Must be called on the window's thread, once it is open.
    pub fn new() -> Self {
        let (queue, waker) = Queue::of_the_window().unzip();
        Self { queue, bell: Bell(waker.map(Arc::new)) }
    }

    pub fn bell(&self) -> Bell {
        self.bell.clone()
    }

    /// Returns at once, and false, where only miniquad can wait for the window's events.
    pub fn sleep(&self, longest: Duration) -> bool {
        match &self.queue {
            Some(queue) => queue.wait(longest),
            // miniquad draws nothing for a request to quit. It draws after any event, though, if a frame has been
            // asked for since it began to wait.
            None => {
                thread::spawn(|| {
                    thread::sleep(UNTIL_MINIQUAD_WAITS);
                    macroquad::miniquad::window::schedule_update();
                });
            }
        }
        self.queue.is_some()
    }

    pub fn doze(&self, longest: Duration) {
        match &self.queue {
            Some(queue) => queue.wait(longest),
            None => thread::sleep(longest),
        }
    }
}

#[cfg(not(any(target_os = "linux", windows)))]
mod elsewhere {
    pub enum Queue {}
    pub enum Waker {}

    impl Queue {
        pub fn of_the_window() -> Option<(Self, Waker)> {
            None
        }

        pub fn wait(&self, _longest: std::time::Duration) {}
    }

    impl Waker {
        pub fn wake(&self) {}
    }
}
