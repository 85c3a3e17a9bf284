//! Dialogs. Each owns its draft, reads the app, and returns an `Answer` for the shell to act on.

mod about;
mod answer;
mod confirmation;
mod custom_area;
mod editor;
mod high_scores;
mod history;
mod how_to_play;
mod puzzles;
mod rename;
mod review;
mod settings;
mod stack;
mod statistics;

pub use answer::{Answer, Confirmation};
pub use stack::Dialogs;
