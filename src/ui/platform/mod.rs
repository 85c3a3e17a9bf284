//! The real window, and what only a desktop can give: its theme, file dialogs and devices.

#[cfg(target_os = "linux")]
mod desktop_theme;
mod event;
mod file_dialog;
mod native;
mod window;

pub use event::{FileRequest, PlatformEvent};
#[cfg(windows)]
pub use native::alert;
pub use native::{OpenError, open};
pub use window::Window;
#[cfg(test)]
pub use window::{SMALLEST_SIZE, USUAL_SIZE};
