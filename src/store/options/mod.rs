//! The player's options, in a JSON file that people also edit by hand.

mod changes;
mod clashes;
mod competitive;
mod custom_colours;
mod file;
mod games;
mod history_filter;
mod save;
mod schema;
mod set_up;
#[cfg(test)]
mod tests;
mod two_players;
mod values;

pub use custom_colours::CustomColours;
pub use file::{OptionsFile, inspect};
pub use history_filter::{HistoryFilter, Listed};
pub use save::OptionsSave;
pub use schema::{HANDICAPS, LONGEST_NAME, SCALES, VOLUMES};
pub use set_up::GameOption;
pub use values::{BlockStyle, Colours, Effects, FinesseHelp, Language, Options, Renderer, Theme};
