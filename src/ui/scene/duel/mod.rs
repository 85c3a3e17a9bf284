//! A match of two seats: the boards face each other, with their meters and queues between them.

mod compose;
mod layout;
mod messages;
pub mod panels;
mod result;

pub use compose::show;
