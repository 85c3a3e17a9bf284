//! The folder of records.

mod catalog;
mod flaw;
mod folder;
mod index;
mod name_file;
#[cfg(test)]
mod tests;

pub use catalog::{Catalog, Entry, PLACES, Wins};
pub use folder::{EXTENSION, Games};
pub use name_file::NameFile;
