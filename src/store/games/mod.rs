//! The folder of records.

mod catalog;
mod entry;
mod flaw;
mod folder;
mod index;
mod name_file;
mod order;
mod records;
mod statistics;
#[cfg(test)]
mod tests;
mod trend;
mod tries;

pub use catalog::{Catalog, PLACES, Wins};
pub use entry::Entry;
pub use folder::{EXTENSION, Games};
pub use name_file::NameFile;
pub use order::{Order, SortKey};
pub use records::{RecordEvent, Records};
pub use statistics::{LEAST_PIECES, Series, Statistics, Totals};
pub use trend::{RECENT_GAMES, Trend};
pub use tries::{FADE_STEPS, Tries};
