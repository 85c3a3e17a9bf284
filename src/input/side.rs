use crate::engine::Seat;
use crate::named::named_enum;

named_enum! {
    /// One of two players at one screen.
    pub enum Side {
        Left = "left",
        Right = "right",
    }
}

impl Side {
    pub const SEATS: [Seat; 2] = [Seat::FIRST, Seat::SECOND];

    pub fn of(seat: Seat) -> Self {
        if seat == Seat::FIRST { Self::Left } else { Self::Right }
    }

    pub fn seat(self) -> Seat {
        match self {
            Self::Left => Seat::FIRST,
            Self::Right => Seat::SECOND,
        }
    }

    pub fn other(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}
