//! The middle of the window: the fields, the panels beside them, and the messages over them.

mod advice;
mod breakdown;
mod buttons;
mod column;
mod compose;
mod crowd;
mod duel;
mod field;
mod figures;
mod finesse;
mod layout;
mod legend;
mod messages;
mod panels;
mod presets;
mod puzzle;
mod rates;
mod result;
mod setting;
mod sky;
mod splits;
mod state;
mod welcome;

pub use compose::{backdrop, show};
pub use state::look_of;
