//! Finds placements, plans ahead, and explains the choice. `docs/development/coach.md` has the method.
//!
//! Like the engine, it uses no clock, file or thread. Effort is counted in nodes, so a position
//! always gets the same advice.
#![expect(
    missing_docs,
    reason = "it serves the game and its own examples, and is promised to nobody"
)]

mod advice;
mod dead_end;
mod drill;
pub mod general;
mod keys;
pub mod modern;
mod placement;
mod plan;
mod planner;
mod reason;
mod search;
mod skill;
mod solver;
mod surface;
#[cfg(test)]
mod tests;
mod verdict;

pub use advice::{Advice, advise};
pub use dead_end::{Cause, DeadEnd, dead_end};
pub use drill::{NoDeal, deal};
pub use general::health;
pub use keys::{Key, REPEAT_DELAY, REPEAT_INTERVAL};
pub use placement::{Placement, Turn};
pub use reason::{Columns, HoldReason, Later, Purpose, Reason, Sketch, Source, Use};
pub use skill::{Skill, Style};
pub use solver::{Solution, solve};
pub use surface::height as column_height;
pub use verdict::{
    Better, Finding, Flaw, Grade, HINDSIGHT, Habit, Repair, graded_placements, judge,
};
