//! What wins a game, whether a mode, a position or a puzzle sets it.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Goal {
    /// Clear so many rows.
    Lines(u32),
    /// Place so many pieces.
    Pieces(u32),
    /// Clear every grey cell.
    Garbage,
    /// Clear so many rows by T-spins.
    SpinLines(u32),
    /// Bring a combo to this count, which takes one clear more.
    Combo(u32),
    PerfectClear,
    /// Lock the first piece on one of these sets of cells, each sorted.
    Place(Vec<[(i32, i32); 4]>),
    /// Fill every outline of a drill.
    Outlines,
    /// Pass the sixth stage. Each stage starts on an empty board.
    LastStage,
    /// Bring Arcade's level to 999.
    TopLevel,
    /// Be the last board of a match that has not topped out.
    Outlast,
}

impl Goal {
    /// Whether the first piece settles it, however many follow.
    pub fn takes_one_piece(&self) -> bool {
        matches!(self, Self::Place(_))
    }

    pub fn suits_a_position(&self) -> bool {
        !matches!(self, Self::Pieces(_) | Self::LastStage | Self::TopLevel | Self::Outlast)
    }
}
