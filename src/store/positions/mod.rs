//! Positions as people share them: our drawing, and fumen codes and links.

mod draft;
mod drawing;
mod fields;
mod fumen;
mod page;
mod pages;
mod refusal;
mod rows;
mod source;
#[cfg(test)]
mod tests;
mod typed;

pub use draft::DraftFile;
pub use drawing::Drawing;
pub use fields::{GOAL_COUNTS, parse_hold, parse_queue, parse_seed};
pub use page::Page;
pub use pages::Pages;
pub use refusal::{Field, Refusal};
pub use source::{EXTENSION, Opened, Source, has_code, open, parse, save};
