//! Routes each key and button, in the order of arrival, to a seat, a menu, a dialog or a command.
//!
//! The router only decides, from a plain description of what is on screen. The shell acts on the `Route`.

mod bound;
mod controls;
mod drop_guard;
mod gamepad;
mod keyboard;
mod name_entry;
pub mod name_field;
pub mod pointer;
mod press;
mod route;
mod router;
#[cfg(test)]
mod tests;

pub use controls::{Controls, Humans};
pub use name_entry::NameEntry;
pub use press::KeyPress;
pub use route::{Layer, Route, Situation, Target};
pub use router::Router;
