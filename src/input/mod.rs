//! What keys and buttons mean, and how a held direction repeats. Keys are known by name alone.

mod action;
mod auto_shift;
mod bindings;
mod chord;
mod gamepad;
mod handling;
mod key_name;
mod keymap;
mod layout;
mod side;

pub use action::Action;
pub use auto_shift::{AutoShift, Direction};
pub use bindings::Bindings;
pub use chord::Chord;
pub use gamepad::{Pad, PadButton, PadEvent, PadListener};
pub use handling::{Handling, HandlingPreset};
pub use key_name::KeyName;
pub use keymap::{Binding, Clash, Keymap};
pub use layout::Layout;
pub use side::Side;
