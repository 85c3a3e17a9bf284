//! The rules. Pure and deterministic: no clock, file, thread or screen.
//!
//! A [`Game`] is its [`Setup`] plus the [`Move`]s played and the times at which they were played.
//! Coordinates are `(x, y)`, from the left wall and up from the floor, both from 0.

#[doc(hidden)]
pub use skyblue_engine::*;
#[doc(inline)]
pub use skyblue_engine::{
    Area, Block, Board, Button, Ending, Event, Game, Kind, Level, Lock, Mode, Move, Piece,
    Position, Scoring, Setup, SetupError, SoftDrop, Spin,
};
