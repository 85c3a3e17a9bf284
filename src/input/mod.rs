//! What keys mean, and how a held direction repeats. Keys are known by name alone.

mod action;
mod auto_shift;
mod bindings;
mod chord;

pub use action::Action;
pub use auto_shift::{AutoShift, Direction, Handling};
pub use bindings::Bindings;
pub use chord::{Chord, KeyName};
