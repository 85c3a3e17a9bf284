//! The real window with its two renderers, and what only a desktop can give: its theme, file dialogs and devices.

#[cfg(windows)]
mod alert;
#[cfg(target_os = "linux")]
mod compositor;
#[cfg(target_os = "linux")]
mod desktop_theme;
mod event;
mod event_loop;
mod file_dialog;
mod graphics_card;
mod handler;
mod key_codes;
#[cfg(windows)]
mod layout_windows;
#[cfg(target_os = "linux")]
mod layout_x11;
mod native;
mod opengl;
mod opening;
mod placement;
mod saved_place;
mod screen_saver;
mod software;
mod window;
mod zoom_fit;

#[cfg(windows)]
pub use alert::alert;
pub use event::{FileRequest, PlatformEvent};
pub use event_loop::{OpenError, open};
#[cfg(test)]
pub use placement::{SMALLEST_SIZE, USUAL_SIZE};
pub use software::{Canvas, Frame, Painter};
pub use window::Window;
