//! What goes into a game, and what comes out.

use std::time::Duration;

use super::board::ClearedRow;
use super::scoring::{Bonus, Clear};
use super::{Button, KeySet, Piece, Seat, Spin};
use crate::named::named_enum;

/// Something that a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// One column to the left.
    Left,
    /// One column to the right.
    Right,
    /// As far to the left as it goes.
    LeftWall,
    /// As far to the right as it goes.
    RightWall,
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
    /// Swaps with the held piece, or takes the next one. Modern rules allow it once for each lock.
    Hold,
    /// In Practice, goes back to the start of the turn before.
    Undo,
    /// In Practice, puts back what was last undone.
    Redo,
    /// Two quarter turns at once. Only the Modern rules allow it.
    HalfTurn,
    /// Holds a button down, in Console or Arcade. There the moves above are taps, for the next frame.
    Press(Button),
    /// Lets go of it.
    Release(Button),
    /// Takes the oldest news of a seat at another machine: an attack, or that it is out.
    #[doc(hidden)]
    Take(Seat),
    #[doc(hidden)]
    Leave(Exit),
}

named_enum! {
    /// Why a seat has left a round between machines.
    #[doc(hidden)]
    pub enum Exit {
        GaveUp = "gave_up",
        /// Its machine fell silent.
        Absent = "absent",
        Foul = "foul",
    }
}

/// The speed of a soft drop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SoftDrop(#[doc(hidden)] pub u8);

impl SoftDrop {
    /// The default speed.
    pub const USUAL: Self = Self(20);
    /// All the way down at once.
    pub const INSTANT: Self = Self(0);
}

/// Something that happened in a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The piece moved sideways.
    Shifted,
    /// The piece turned.
    Turned,
    /// The piece became part of the stack.
    Locked(Lock),
    /// A stage was passed, and another follows.
    StagePassed,
    /// The speed went up.
    SpeedRose,
    /// The piece went on hold.
    Held,
    /// A lock was taken back.
    Undone,
    /// A lock was put back.
    Redone,
    /// The stack has reached the top, under rules that then empty the board.
    BoardFilled,
    /// The game is over.
    Ended(Ending),
    /// So many rows now wait: from another board, from the timer, or as backfire.
    #[doc(hidden)]
    Attacked(u32),
    /// So many garbage rows lifted the stack, after the last lock.
    GarbageRose(u32),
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
    /// Whether it was a T-spin.
    pub spin: Option<Spin>,
    #[doc(hidden)]
    pub bonus: Bonus,
    #[doc(hidden)]
    pub attack: u32,
    /// The part of the attack that went on the board's own waiting rows.
    #[doc(hidden)]
    pub cancelled: u32,
    /// What was in `rows`.
    #[doc(hidden)]
    pub cleared: Vec<ClearedRow>,
    /// The rows that it fell, if it was hard-dropped.
    #[doc(hidden)]
    pub hard_drop: Option<i32>,
    #[doc(hidden)]
    pub keys: KeySet,
    /// Whether the fewest keys and a straight fall would have taken it there.
    #[doc(hidden)]
    pub had_clear_way: bool,
}

#[doc(hidden)]
impl Lock {
    /// The part of the attack that goes to another board.
    pub fn sent(&self) -> u32 {
        self.attack - self.cancelled
    }

    pub fn clear(&self) -> Option<Clear> {
        Clear::of(self.rows.len(), self.spin)
    }

    pub fn is_special(&self) -> bool {
        self.clear().is_some_and(Clear::is_big) || self.bonus != Bonus::default()
    }
}

named_enum! {
    /// How a game ended.
    #[non_exhaustive]
    pub enum Ending {
        /// It reached its goal, lasted to a time limit with no goal, or outlasted the other boards.
        Won = "won",
        /// The stack reached the top.
        TopOut = "top_out",
        /// The time limit came before the goal.
        TimeUp = "time_up",
        /// The player ended it.
        Abandoned = "abandoned",
    }
}

#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeatMove {
    pub seat: Seat,
    pub action: Move,
}

#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeatEvent {
    pub seat: Seat,
    pub event: Event,
}
