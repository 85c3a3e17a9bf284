//! What a board shows for a moment after an event.
//!
//! Each effect is a function of its event and its age. The game never waits for one: the board has
//! already changed, and an effect only draws how it got there.

mod attack;
mod clear;
mod effect;
mod landing;
mod moments;
mod set;
#[cfg(test)]
mod tests;
mod timing;
mod words;

pub use attack::Crossing;
pub use set::Effects;
pub use timing::next_frame;
