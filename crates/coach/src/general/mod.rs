//! The search for any rules and any board, by features that add up column by column.

pub(super) mod column;
pub(super) mod evaluator;
pub mod features;
pub mod footprint;
mod look_ahead;
pub mod stack;
mod totals;

pub use evaluator::health;
pub use look_ahead::LookAhead;
