//! Waits on the window's own connection to X11, in miniquad's place.
//!
//! miniquad's wait draws nothing for an Expose, cannot be woken by a thread, and holds back the events that are
//! already queued as it begins until one more comes.

use std::ffi::{c_int, c_long, c_void};
use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::os::fd::AsRawFd;
use std::time::{Duration, Instant};

use libloading::Library;

type Display = *mut c_void;
/// Xlib's union of all events, which starts with the type as a `c_int`.
type Event = [c_long; 24];
type Query = unsafe extern "C" fn(Display) -> c_int;
type GetEvent = unsafe extern "C" fn(Display, *mut Event) -> c_int;

/// Whether an event is worth a frame. The others change nothing in the game, and one kind comes with every move of
/// the mouse anywhere on the screen. The numbers are from X.h.
fn matters(kind: c_int) -> bool {
    const KEY_PRESS: c_int = 2;
    const EXPOSE: c_int = 12;
    const MAP_NOTIFY: c_int = 19;
    const CONFIGURE_NOTIFY: c_int = 22;
    const SELECTION_CLEAR: c_int = 29;
    const CLIENT_MESSAGE: c_int = 33;
    matches!(kind, KEY_PRESS..=EXPOSE | MAP_NOTIFY | CONFIGURE_NOTIFY | SELECTION_CLEAR..=CLIENT_MESSAGE)
}

pub struct Waker(PipeWriter);

impl Waker {
    pub fn wake(&self) {
        // An error means that the pipe is full, or that the game is ending.
        _ = (&self.0).write(&[0]);
    }
}

pub struct Queue {
    display: Display,
    socket: c_int,
    pending: Query,
    peek: GetEvent,
    next: GetEvent,
    bell: PipeReader,
    _xlib: Library,
}

impl Queue {
    /// `None` if the window is not drawn through GLX, as on Wayland.
    pub fn of_the_window() -> Option<(Self, Waker)> {
        let (bell, rope) = io::pipe().ok()?;
        // SAFETY: each type is the signature that the headers give that symbol. The functions of Xlib are kept
        // beside their library, and the display is used only if there is one.
        unsafe {
            let gl = ["libGL.so.1", "libGL.so"].into_iter().find_map(|name| Library::new(name).ok())?;
            let display = gl.get::<unsafe extern "C" fn() -> Display>(b"glXGetCurrentDisplay").ok()?();
            // It is not safe to unload a graphics driver.
            std::mem::forget(gl);
            if display.is_null() {
                return None;
            }
            // A pipe that is full wakes the window already, so ringing need never wait.
            libc::fcntl(rope.as_raw_fd(), libc::F_SETFL, libc::O_NONBLOCK);
            let xlib = Library::new("libX11.so.6").ok()?;
            let socket = xlib.get::<Query>(b"XConnectionNumber").ok()?(display);
            let pending = *xlib.get::<Query>(b"XPending").ok()?;
            let peek = *xlib.get::<GetEvent>(b"XPeekEvent").ok()?;
            let next = *xlib.get::<GetEvent>(b"XNextEvent").ok()?;
            Some((Self { display, socket, pending, peek, next, bell, _xlib: xlib }, Waker(rope)))
        }
    }

    /// Returns when there is an event for miniquad to read, the bell has rung, or the time is up.
    pub fn wait(&self, longest: Duration) {
        // Another thread's call into Xlib could move an event from the socket to the queue, unseen by `poll`.
        const LONGEST_POLL: Duration = Duration::from_millis(250);
        let start = Instant::now();
        while !self.has_event() {
            let left = longest.saturating_sub(start.elapsed()).min(LONGEST_POLL);
            let mut watched =
                [self.socket, self.bell.as_raw_fd()].map(|fd| libc::pollfd { fd, events: libc::POLLIN, revents: 0 });
            // SAFETY: the array has the length that is given.
            unsafe { libc::poll(watched.as_mut_ptr(), 2, left.as_millis() as c_int) };
            if watched[1].revents != 0 {
                _ = (&self.bell).read(&mut [0; 4096]);
                return;
            }
            if left.as_millis() == 0 {
                return;
            }
        }
    }

    /// Drops the events that do not matter from the front of the queue.
    fn has_event(&self) -> bool {
        let mut event: Event = [0; 24];
        // SAFETY: the display is open for as long as frames are drawn, and this is the thread that draws them. The
        // buffer has the size of an event, and neither call blocks while one is pending.
        unsafe {
            while (self.pending)(self.display) > 0 {
                (self.peek)(self.display, &mut event);
                if matters(*event.as_ptr().cast::<c_int>()) {
                    return true;
                }
                (self.next)(self.display, &mut event);
            }
        }
        false
    }
}
