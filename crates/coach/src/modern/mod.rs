//! The search for the Modern rules on the standard board.
//!
//! It is a beam search through the whole preview, on a board of ten words. Rewards add up along a
//! line, and a small network judges the state at its end. `docs/development/coach.md` has the method.

mod beam;
mod field;
mod inputs;
mod movegen;
pub mod network;
mod objective;
mod perfect_clear;
mod position;
mod shape;

pub use beam::{Effort, Search, Variation};
pub use field::{Field, WIDTH};
pub use inputs::{INPUTS, Inputs};
pub use network::Network;
pub use objective::Objective;
pub use perfect_clear::find as perfect_clear;
pub use position::{Choice, DIG_DEPTH, Left, MOST_RISING, Outcome, Position, State};
pub use shape::Spot;
