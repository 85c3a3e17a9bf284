//! The player's options, in a JSON file that people also edit by hand.

mod allowed;
mod document;
mod file;
mod schema;
#[cfg(test)]
mod tests;
mod values;

pub use allowed::Allowed;
pub use file::{OptionsFile, inspect};
pub use schema::{LONGEST_NAME, SCALES, VOLUMES};
pub use values::{BlockStyle, Language, Options, Theme};
