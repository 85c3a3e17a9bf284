//! Dialogs. Each owns its draft, reads the app, and returns an `Answer` for the shell to act on.

mod about;
mod answer;
mod chooser;
mod confirmation;
mod custom_area;
mod editor;
mod how_to_play;
mod match_terms;
mod puzzles;
mod records;
mod rename;
mod review;
mod room;
mod rules;
mod settings;
mod stack;

pub use answer::{Answer, Confirmation, Nameable};
pub use rules::RulesDraft;
pub use stack::Dialogs;
