//! Finds placements, evaluates them, and explains the choice. `docs/coach.md` has the method.
//!
//! Like the engine, it uses no clock, file or thread. Effort is counted in placements, so a
//! position always gets the same advice.

mod column;
mod evaluator;
mod features;
mod footprint;
mod line;
mod placement;
mod planner;
mod position_set;
mod reason;
pub mod research;
mod search;
mod skill;
mod stack;
#[cfg(test)]
mod tests;
mod totals;

pub use evaluator::health;
pub use placement::Placement;
pub use planner::{Advice, Mistake, advise, advise_as, criticise};
pub use reason::Reason;
pub use skill::Skill;
