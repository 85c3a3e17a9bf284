//! Positions as people share them: our drawing, and fumen codes and links.

mod drawing;
mod field_or_prose;
mod fields;
mod fumen;
mod outlines;
mod page;
mod pages;
mod played_by;
mod reader;
mod refusal;
mod rows;
mod shared;
#[cfg(test)]
mod tests;
mod typed;
mod values;

pub use drawing::Drawing;
pub use fumen::{Sheet, quiz};
pub use page::Page;
pub use pages::Pages;
pub use played_by::PlayedBy;
pub use reader::{has_code, has_rows, is_json, is_link, pages_of};
pub use refusal::{Field, Refusal};
pub use shared::Shared;
pub use values::{GOAL_COUNTS, parse_hold, parse_queue, parse_seed};
