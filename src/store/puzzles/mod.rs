//! Puzzles: the packs that come with the game, the player's own, and which are solved.

mod own;
mod packs;
mod progress;
#[cfg(test)]
mod tests;

pub use own::{OwnPuzzles, is_puzzle_file, parse};
pub use packs::{Lesson, Pack, Place, Played, Puzzle, Puzzles};
pub use progress::{Progress, Solved};
