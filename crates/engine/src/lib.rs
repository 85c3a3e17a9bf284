//! The rules. Pure and deterministic: no clock, file, thread or screen.
//!
//! A [`Game`] is its [`Setup`] plus the [`Move`]s played and the times at which they were played.
//! Coordinates are `(x, y)`, from the left wall and up from the floor, both from 0.

mod area;
mod board;
mod button;
mod checksum;
mod event;
mod game;
mod kind;
mod level;
mod mode;
mod notation;
mod piece;
mod position;
mod setup;
mod setup_error;
mod spin;

pub use area::Area;
pub use board::{Block, Board};
pub use button::Button;
pub use event::{Ending, Event, Lock, Move, SoftDrop};
pub use game::Game;
pub use kind::Kind;
pub use level::Level;
pub use mode::Mode;
pub use piece::Piece;
pub use position::Position;
pub use setup::{Scoring, Setup};
pub use setup_error::SetupError;
pub use spin::Spin;

// All that follows serves the coach and the program, and is not promised.
#[doc(hidden)]
mod arcade;
#[doc(hidden)]
mod bag;
#[doc(hidden)]
mod batch;
#[doc(hidden)]
mod batcher;
#[doc(hidden)]
mod console;
#[doc(hidden)]
mod dealer;
#[doc(hidden)]
mod falling;
#[doc(hidden)]
mod finesse;
#[doc(hidden)]
mod frames;
#[doc(hidden)]
mod garbage;
#[doc(hidden)]
mod goal;
#[doc(hidden)]
mod guide;
#[doc(hidden)]
mod key_set;
#[doc(hidden)]
mod kicks;
#[doc(hidden)]
mod limits;
#[doc(hidden)]
mod matches;
#[doc(hidden)]
mod movement;
#[doc(hidden)]
pub mod named;
#[doc(hidden)]
mod pattern;
#[doc(hidden)]
mod random;
#[doc(hidden)]
mod rules;
#[doc(hidden)]
mod scoring;
#[doc(hidden)]
mod seat;
#[doc(hidden)]
mod shapes;
#[doc(hidden)]
mod stack;
#[doc(hidden)]
mod start_position;
#[doc(hidden)]
mod tally;
#[cfg(any(test, feature = "testing"))]
pub mod testing;
#[cfg(test)]
mod tests;
#[doc(hidden)]
mod turning;
#[doc(hidden)]
mod usual_rules;

#[doc(hidden)]
pub use {
    arcade::ArcadeTally,
    area::AreaPreset,
    bag::Bag,
    batch::{Batch, Foul, parse_timed},
    batcher::Batcher,
    dealer::Dealer,
    event::{Exit, SeatEvent, SeatMove},
    falling::{Falling, Physics},
    finesse::FinesseFault,
    frames::{Buttons, Fall, FramePhysics, FramePiece, FrameRate, Frames, Outcome},
    goal::Goal,
    guide::{Built, MOST_OUTLINES, Outline, Target, Tracer, Unreadable},
    key_set::KeySet,
    kicks::{FULL_SPIN_KICK, Rotation, offsets as kick_offsets},
    level::LAST_STAGE,
    limits::RulesError,
    matches::{Delivery, LONGEST_LEAD, Match},
    mode::LevelSets,
    pattern::Pattern,
    position::{LONGEST_QUEUE, MOST_INCOMING},
    random::Random,
    rules::{
        Delay, GarbageRules, Gravity, Hold, Locking, Randomizer, Ranking, Rules, ScoreTable, Spins,
        Timing, TopOut, Visibility,
    },
    scoring::{Clear, Points, Streak},
    seat::{MOST_SEATS, Seat},
    setup::{FASTEST_PACE, MOST_HANDICAP, MOST_ROUNDS_TO_WIN},
    stack::Stack,
    start_position::StartPosition,
    tally::LINES_A_SPLIT,
    turning::Turning,
};

/// Moves are made on whole milliseconds. This is the first that is not before `time`.
#[doc(hidden)]
pub fn next_whole_ms(time: std::time::Duration) -> std::time::Duration {
    std::time::Duration::from_millis(time.as_nanos().div_ceil(1_000_000) as u64)
}
