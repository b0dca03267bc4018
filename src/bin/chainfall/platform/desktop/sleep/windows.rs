//! Waits on the window's queue of messages in miniquad's place, since no thread can make miniquad's wait draw a frame.

use std::ptr;
use std::time::Duration;

use windows_sys::Win32::System::Threading::GetCurrentThreadId;
use windows_sys::Win32::UI::WindowsAndMessaging::{
    MWMO_INPUTAVAILABLE, MsgWaitForMultipleObjectsEx, PostThreadMessageW, QS_ALLINPUT, WM_NULL,
};

pub struct Queue;

pub struct Waker {
    thread: u32,
}

impl Queue {
    pub fn of_the_window() -> Option<(Self, Waker)> {
        // SAFETY: it only reads a number.
        Some((Self, Waker { thread: unsafe { GetCurrentThreadId() } }))
    }

    /// Returns when there is a message for miniquad to read, or the time is up.
    pub fn wait(&self, longest: Duration) {
        let milliseconds = longest.as_millis() as u32;
        // SAFETY: with no handles to wait for, the pointer is not read.
        unsafe { MsgWaitForMultipleObjectsEx(0, ptr::null(), milliseconds, QS_ALLINPUT, MWMO_INPUTAVAILABLE) };
    }
}

impl Waker {
    pub fn wake(&self) {
        // SAFETY: the message carries nothing, and the call merely fails if the thread has ended.
        unsafe { PostThreadMessageW(self.thread, WM_NULL, 0, 0) };
    }
}
