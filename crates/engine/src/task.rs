//! The goal that a position can have.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    /// Clear so many rows.
    Lines(u32),
    /// Clear every grey cell.
    Garbage,
    /// Clear so many rows by T-spins.
    SpinLines(u32),
    /// Bring a combo to this count, which takes one clear more.
    Combo(u32),
    PerfectClear,
    /// Lock the first piece on one of these sets of cells, each sorted.
    Place(Vec<[(i32, i32); 4]>),
}

impl Task {
    /// Whether the first piece settles it, however many follow.
    pub fn takes_one_piece(&self) -> bool {
        matches!(self, Self::Place(_))
    }
}
