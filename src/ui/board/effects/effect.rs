//! The effects that there are, and how long each lasts.

use std::time::Duration;

use crate::engine::Lock;

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Behind a hard drop.
    Trail(Lock),
    /// Around a piece that has locked.
    Landing(Lock),
    /// The rows above a clear come down.
    Settle(Lock),
    /// The cleared rows break away.
    Break(Lock),
    /// A white light on the cleared rows.
    Flash(Lock),
    Sparks(Lock),
    /// Rings and stars on the emptied board.
    PerfectClear,
    Points(Lock),
    Callout(Lock),
    /// A band of light that goes up the board.
    Sweep,
    StageWords,
    SpeedWords,
    BestWords,
    BestStars,
    Confetti,
    /// For the last stage of Classic.
    Fireworks,
    /// The stack goes dark from the top down.
    Dusk,
    /// So many rows fly across from the other board, and stay a moment by the meter.
    Attack(u32),
    /// So many waiting rows have been cancelled.
    Cancel(u32),
}

impl Effect {
    pub fn millis(&self) -> u32 {
        match self {
            Self::Settle(_) => 120,
            Self::Flash(_) => 130,
            Self::Landing(_) => 160,
            Self::Trail(_) => 180,
            Self::Break(lock) => 200 + 90 * lock.rows.len() as u32,
            Self::Sparks(_) | Self::Sweep | Self::Dusk => 650,
            Self::Attack(_) | Self::Cancel(_) => 800,
            Self::Points(_) => 850,
            Self::Callout(lock) if !lock.bonus.perfect => 1100,
            Self::StageWords | Self::SpeedWords => 1300,
            Self::PerfectClear | Self::Callout(_) | Self::BestWords | Self::BestStars => 1600,
            Self::Confetti => 2800,
            Self::Fireworks => 5200,
        }
    }

    /// For how much of that it moves. Attacks are frequent, and each frame can delay a key.
    pub fn moving_millis(&self) -> u32 {
        match self {
            Self::Attack(_) => 240,
            Self::Cancel(_) => 0,
            _ => self.millis(),
        }
    }

    /// Whether it marks a piece that lies whole in the stack, and so rises with it.
    pub fn rises_with_stack(&self) -> bool {
        matches!(self, Self::Landing(lock) | Self::Trail(lock) if lock.rows.is_empty())
    }

    pub fn length(&self) -> Duration {
        Duration::from_millis(self.millis().into())
    }

    /// Whether it is drawn on the stack as one lock left it, and so cannot outlast the next.
    pub fn is_tied_to_stack(&self) -> bool {
        matches!(self, Self::Landing(_) | Self::Settle(_))
    }
}
