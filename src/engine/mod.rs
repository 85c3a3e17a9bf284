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
#[cfg(test)]
pub(crate) mod tests;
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

pub(crate) use area::AreaPreset;
pub(crate) use bag::Bag;
pub(crate) use board::Block;
pub(crate) use dealer::Dealer;
pub(crate) use exercise::Exercise;
pub(crate) use falling::{Falling, Physics};
pub(crate) use finesse::FinesseFault;
pub(crate) use game::Target;
pub(crate) use garbage::{DIG_DEPTH, MOST_RISING};
pub(crate) use kicks::{FULL_SPIN_KICK, Rotation, offsets as kick_offsets};
pub(crate) use mode::{Goal, LevelSets, Pace, Ranking};
pub(crate) use position::{LONGEST_QUEUE, Position};
pub(crate) use random::Random;
pub(crate) use rules::RuleSet;
pub(crate) use scoring::{Clear, Streak};
pub(crate) use seats::{Match, Seat, SeatEvent, SeatMove};
pub(crate) use setup::MOST_HANDICAP;
pub(crate) use stack::Stack;
pub(crate) use tally::{LAST_STAGE, LINES_A_SPLIT};
pub(crate) use task::Task;

/// Moves are made on whole milliseconds. This is the first that is not before `time`.
pub(crate) fn next_whole_ms(time: std::time::Duration) -> std::time::Duration {
    std::time::Duration::from_millis(time.as_nanos().div_ceil(1_000_000) as u64)
}
