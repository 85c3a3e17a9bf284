//! Music and sound effects.
//!
//! The app only sends cues. A separate thread opens and closes the device, so no frame waits
//! for sound.

mod cue;
mod device;
mod effects;
mod format;
mod instrument;
mod mixer;
mod output;
mod scheduler;
mod sequencer;
mod synth;
#[cfg(test)]
mod tests;
mod thread;
mod tune;

pub use cue::{Cue, Mix};
pub use effects::Effect;
pub use instrument::Band;
pub use mixer::rehearse;
pub use thread::start;
