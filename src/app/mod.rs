//! The document: all that the program knows, and every way to change it. It knows no egui.
//!
//! The view reads an [`App`], and answers with a [`Command`] or a [`Request`].
//! What the view must do in turn comes back as a [`Signal`].

mod best;
mod coach;
mod command;
mod command_table;
mod dead_ends;
mod dealing;
mod document;
mod executor;
mod files;
mod goal_check;
mod job;
mod launch;
mod library;
mod names;
mod notices;
mod puzzle_library;
mod replay_mistakes;
mod request;
mod reviewing;
mod rooms;
mod rules_library;
mod saver;
mod signal;
mod sound;
#[cfg(test)]
pub mod tests;

pub use command::{Command, PlaybackCommand};
pub use command_table::{Row, Tick};
pub use document::App;
pub use executor::{Executor, Queue, Threads};
pub use goal_check::Reach;
pub use job::Job;
pub use launch::Launch;
pub use notices::{Notice, Notices};
pub use puzzle_library::PuzzleLibrary;
pub use request::Request;
pub use reviewing::ReviewState;
pub use rooms::{RoomRequest, Rooms};
pub use rules_library::RulesLibrary;
pub use signal::{DialogKind, FileOutcome, Signal};
