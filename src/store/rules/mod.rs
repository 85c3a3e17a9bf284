//! Rules as people write, keep and share them. `docs/reference/rules-files.md` has the format.

mod file;
mod goals;
mod reader;
mod setting;
mod shelf;
mod starting_points;
mod table;
#[cfg(test)]
mod tests;

pub use file::{LONGEST_RULES_NAME, RulesFile, drop_what_clashes, ready_for_changes};
pub use goals::{COUNTED_GOALS, NAMED_GOALS, count_of};
pub use reader::{is_rules_file, parse, parse_pasted, read};
pub use setting::{Choice, Control, Group, Pick, Setting, Unit};
pub use shelf::{SavedRules, Shelf};
pub use starting_points::StartingPoint;
pub use table::SETTINGS;
