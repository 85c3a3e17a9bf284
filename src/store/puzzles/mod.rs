//! Puzzles: the packs that come with the game, the player's own, and which are solved.

mod file;
mod own;
mod packs;
mod progress;
mod puzzle;
#[cfg(test)]
mod tests;

pub use file::{is_puzzle_file, parse};
pub use own::OwnPuzzles;
pub use packs::{Pack, Place, Puzzles};
pub use progress::{Progress, Solved};
pub use puzzle::{LONGEST_TITLE, Lesson, Played, Puzzle};
