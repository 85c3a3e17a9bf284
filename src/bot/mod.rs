//! The coach's mind: finds placements, judges them, and says why. `docs/coach.md` has the method.
//!
//! It is as pure as the engine. Effort is counted in placements, so a position always gets the
//! same advice.

mod features;
mod footprint;
mod judge;
mod planner;
mod reason;
pub mod research;
mod search;
mod stack;
#[cfg(test)]
mod tests;

pub use planner::{Advice, Mistake, advise, criticise, health};
pub use reason::Reason;
pub use search::{PACE, Placement};
