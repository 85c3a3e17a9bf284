//! The piece in play, with its timers.

use std::time::Duration;

use super::Piece;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Falling {
    pub piece: Piece,
    /// When the present gravity interval began.
    pub stepped_at: Duration,
}
