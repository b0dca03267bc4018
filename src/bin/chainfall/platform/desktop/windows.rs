//! What Windows needs beyond miniquad.

use windows_sys::Win32::Foundation::{FALSE, HWND, LPARAM, TRUE};
use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};
use windows_sys::Win32::System::Threading::GetCurrentThreadId;
use windows_sys::Win32::UI::Shell::DragAcceptFiles;
use windows_sys::Win32::UI::WindowsAndMessaging::EnumThreadWindows;
use windows_sys::core::BOOL;

/// Must be called on the window's thread, once it is open.
pub fn tidy_up() {
    // SAFETY: the callback has the signature that is asked for, and uses no argument of ours.
    unsafe { EnumThreadWindows(GetCurrentThreadId(), Some(refuse_drops), 0) };
    // A console that no other program shares was opened for a double click.
    let mut sharers = [0; 2];
    // SAFETY: the array has the length that is given, and nothing holds on to the console.
    unsafe {
        if GetConsoleProcessList(sharers.as_mut_ptr(), 2) == 1 {
            FreeConsole();
        }
    }
}

/// miniquad reads whatever is dropped on the window, and aborts if it cannot, as for a folder.
unsafe extern "system" fn refuse_drops(window: HWND, _: LPARAM) -> BOOL {
    // SAFETY: the handle has just come from the system.
    unsafe { DragAcceptFiles(window, FALSE) };
    TRUE
}
