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
        Self::of(self.seat().other())
    }
}
