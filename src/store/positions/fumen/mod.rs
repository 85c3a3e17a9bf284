//! Fumen, the code in which players share boards.
//!
//! A code is a run of base-64 digits, the lowest digit of each number first. A page has three parts:
//! how its field differs from what the page before left, a piece with some flags, and perhaps a comment.

mod code;
mod comment;
mod decoder;
mod encoder;
mod field;
mod format;
mod piece;
#[cfg(test)]
mod tests;

pub use code::Code;
pub use comment::{LONGEST_QUIZ, QUIZ_MARK, quiz};
pub use decoder::Frame;
pub use encoder::{Sheet, encode};
