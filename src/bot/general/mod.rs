//! The search for any rules and any board, by features that add up column by column.

mod column;
pub(super) mod evaluator;
pub(super) mod features;
pub(super) mod footprint;
mod look_ahead;
pub mod research;
pub(super) mod stack;
mod totals;

pub use evaluator::health;
pub use look_ahead::LookAhead;
