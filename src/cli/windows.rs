//! On Windows, a program with a window has no console unless it asks for its caller's.

use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};

/// Returns whether it was started from a terminal. Redirected output stays redirected.
#[expect(unsafe_code, reason = "the standard library has no way to do this")]
pub fn attach_console() -> bool {
    // SAFETY: the call takes no pointers, and merely fails if there is no console.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) != 0 }
}
