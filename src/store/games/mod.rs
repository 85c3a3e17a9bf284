//! The folder of records.

mod catalog;
mod flaw;
mod folder;
mod index;
#[cfg(test)]
mod tests;

pub use catalog::{Catalog, Entry, PLACES};
pub use folder::{EXTENSION, Games};
