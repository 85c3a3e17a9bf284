//! Gamepads, as presses and releases of named buttons. A stick counts as four more buttons.

#[cfg(windows)]
mod arrival;
mod button;
mod listener;
mod pads;
mod relay;

pub use button::{Pad, PadButton, PadEvent};
pub use listener::PadListener;
