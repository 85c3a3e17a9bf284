//! What goes into a game, and what comes out.

use std::time::Duration;

use super::Piece;
use crate::named::named_enum;

/// Something that a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// One column to the left.
    Left,
    /// One column to the right.
    Right,
    /// A quarter turn clockwise.
    Clockwise,
    /// A quarter turn counter-clockwise.
    CounterClockwise,
    /// Starts falling faster, with one step at once.
    SoftDrop(SoftDrop),
    /// Goes back to ordinary gravity.
    SoftDropOff,
    /// Drops as far as it goes, and locks.
    HardDrop,
}

/// The speed of a soft drop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SoftDrop(pub(crate) u8);

impl SoftDrop {
    /// The speed that the rules name.
    pub const USUAL: Self = Self(20);
}

/// Something that happened in a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The piece turned.
    Turned,
    /// The piece became part of the stack.
    Locked(Lock),
    /// A stage was passed, and another follows.
    StagePassed,
    /// The game is over.
    Ended(Ending),
}

/// What one piece did when it locked.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lock {
    /// The game's clock at the lock.
    pub at: Duration,
    /// Where the piece locked, before any clear.
    pub piece: Piece,
    /// The rows that it cleared, lowest first.
    pub rows: Vec<i32>,
    /// What the lock earned, not counting drops.
    pub points: u64,
}

named_enum! {
    /// How a game ended.
    #[non_exhaustive]
    pub enum Ending {
        /// It reached its mode's goal.
        Won = "won",
        /// The stack reached the top.
        TopOut = "top_out",
        /// The player ended it.
        Abandoned = "abandoned",
    }
}
