//! On Windows, a program with a window has no console unless it asks for its caller's.

use std::os::windows::io::AsRawHandle;
use std::{io, panic, thread};

use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};

use crate::ui;

/// Redirected output stays redirected. With nowhere to write, even a crash shows a box.
#[expect(unsafe_code, reason = "the standard library has no way to do this")]
pub fn attach_console() {
    // SAFETY: the call takes no pointers, and merely fails if there is no console.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
    panic::set_hook(Box::new(|crash| {
        // The panic of a job is a result, which the window tells of.
        if thread::current().name() == Some("main") {
            alert_if_unheard(&crash.to_string());
        }
        eprintln!("{crash}");
    }));
}

/// For someone who started the program with a double click.
pub fn alert_if_unheard(message: &str) {
    if io::stderr().as_raw_handle().is_null() {
        ui::alert(message);
    }
}
