//! The view: it draws the app, and answers with commands. No other module knows egui.

mod board;
mod chrome;
mod dialogs;
mod exit_guard;
mod headless;
mod input;
mod platform;
mod requests;
mod scene;
mod shell;
mod spoken_focus;
#[cfg(test)]
mod tests;
mod widgets;

pub use headless::Headless;
#[cfg(windows)]
pub use platform::alert;
pub use platform::{OpenError, open};
