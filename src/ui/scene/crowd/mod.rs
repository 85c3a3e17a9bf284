//! A match between machines: your own board large, and the others beside it.

mod captions;
mod compose;
mod layout;
mod messages;

pub use compose::show;
