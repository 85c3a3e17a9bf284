//! The middle of the window: the field, the panels beside it, and the messages over it.

mod advice;
mod buttons;
mod column;
mod compose;
mod figures;
mod layout;
mod messages;
mod panels;
mod result;
mod sky;
mod state;

pub use compose::{backdrop, look_of, show};
