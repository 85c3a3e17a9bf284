//! A place at a match.

use serde::{Deserialize, Serialize};

pub const MOST_SEATS: usize = 6;

/// Each has a board of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub struct Seat(u8);

impl Seat {
    /// On the left, or the only seat of a game for one.
    pub const FIRST: Self = Self(0);
    pub const SECOND: Self = Self(1);

    /// Those of a match for so many.
    pub fn all(seats: usize) -> impl ExactSizeIterator<Item = Self> + Clone {
        (0..seats.min(MOST_SEATS) as u8).map(Self)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl From<Seat> for u8 {
    fn from(seat: Seat) -> Self {
        seat.0
    }
}

impl TryFrom<u8> for Seat {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        Self::all(MOST_SEATS).nth(number.into()).ok_or("a seat is a number from 0 to 5")
    }
}
