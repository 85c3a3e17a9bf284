//! The rules. Pure and deterministic: no clock, file, thread or screen.
//!
//! A [`Game`] is its [`Setup`] plus the [`Move`]s played and the times at which they were played.
//! Coordinates are `(x, y)`, from the left wall and up from the floor, both from 0.

mod area;
mod bag;
mod board;
mod checksum;
mod dealer;
mod event;
mod exercise;
mod falling;
mod finesse;
mod game;
mod garbage;
mod kicks;
mod kind;
mod level;
mod mode;
mod movement;
#[doc(hidden)]
pub mod named;
mod notation;
mod piece;
mod position;
mod random;
mod rules;
mod scoring;
mod seats;
mod setup;
mod setup_error;
mod shapes;
mod spin;
mod stack;
mod tally;
mod task;
#[cfg(any(test, feature = "testing"))]
pub mod testing;
#[cfg(test)]
mod tests;
mod top_out;

pub use area::Area;
pub use board::Board;
pub use event::{Ending, Event, Lock, Move, SoftDrop};
pub use game::Game;
pub use kind::Kind;
pub use level::Level;
pub use mode::Mode;
pub use piece::Piece;
pub use setup::{Scoring, Setup};
pub use setup_error::SetupError;
pub use spin::Spin;

pub use area::AreaPreset;
pub use bag::Bag;
pub use board::Block;
pub use dealer::Dealer;
pub use exercise::Exercise;
pub use falling::{Falling, Physics};
pub use finesse::FinesseFault;
pub use game::Target;
pub use garbage::{DIG_DEPTH, MOST_RISING};
pub use kicks::{FULL_SPIN_KICK, Rotation, offsets as kick_offsets};
pub use mode::{Goal, LevelSets, Pace, Ranking};
pub use position::{LONGEST_QUEUE, Position};
pub use random::Random;
pub use rules::RuleSet;
pub use scoring::{Clear, Streak};
pub use seats::{Match, Seat, SeatEvent, SeatMove};
pub use setup::MOST_HANDICAP;
pub use stack::Stack;
pub use tally::{LAST_STAGE, LINES_A_SPLIT};
pub use task::Task;

/// Moves are made on whole milliseconds. This is the first that is not before `time`.
pub fn next_whole_ms(time: std::time::Duration) -> std::time::Duration {
    std::time::Duration::from_millis(time.as_nanos().div_ceil(1_000_000) as u64)
}
