//! The search for the Modern rules on the standard board.
//!
//! It is a beam search through the whole preview, on a board of ten words. Rewards add up along a
//! line, and a small network judges the state at its end. `docs/coach.md` has the method.

mod beam;
mod field;
mod inputs;
mod learner;
mod movegen;
mod network;
mod objective;
mod perfect_clear;
mod position;
mod shape;
mod training;

pub use beam::{Effort, Line, Search};
pub use field::Field;
pub use learner::Learner;
pub use network::Network;
pub use objective::Objective;
pub use position::{Choice, Position, State};
pub use shape::Spot;
pub use training::{Sample, Score, Student};
