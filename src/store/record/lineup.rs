//! Who plays each seat of a match.

use crate::engine::{Level, LevelSets, Seat, Setup};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lineup {
    /// One board.
    Solo,
    Versus {
        human: Seat,
        computer: Level,
    },
    TwoPlayers,
    Computers([Level; 2]),
}

impl Lineup {
    /// What Start gives.
    pub fn usual(setup: Setup) -> Self {
        let spec = setup.mode.spec();
        if spec.seats == 1 {
            Self::Solo
        } else if spec.level_sets == LevelSets::Opponent {
            Self::Versus { human: Seat::FIRST, computer: setup.level }
        } else {
            Self::TwoPlayers
        }
    }

    /// The seat that the usual keys, the hints and the result belong to.
    pub fn own_seat(self) -> Seat {
        match self {
            Self::Versus { human, .. } => human,
            Self::Solo | Self::TwoPlayers | Self::Computers(_) => Seat::FIRST,
        }
    }

    pub fn computer_at(self, seat: Seat) -> Option<Level> {
        match self {
            Self::Versus { human, computer } if seat != human => Some(computer),
            Self::Computers(levels) => Some(levels[seat.index()]),
            Self::Solo | Self::Versus { .. } | Self::TwoPlayers => None,
        }
    }

    /// Whether one person plays against the computer.
    pub fn has_lone_player(self) -> bool {
        matches!(self, Self::Versus { .. })
    }

    /// Whether the computer plays this seat, and the eye and the ear are on the other.
    pub fn is_opponent(self, seat: Seat) -> bool {
        self.computer_at(seat).is_some() && seat != self.own_seat()
    }

    /// A player in `seat`, against the computer. Where a person was, it plays at `level`.
    pub fn taken_over_at(self, seat: Seat, level: Level) -> Self {
        if self == Self::Solo {
            return self;
        }
        Self::Versus { human: seat, computer: self.computer_at(seat.other()).unwrap_or(level) }
    }
}
