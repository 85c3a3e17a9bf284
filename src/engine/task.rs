//! The goal that a position can have.

use serde::{Deserialize, Serialize};

use super::{Clear, Game, Piece};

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
    /// `piece` has just locked, and its rows are cleared.
    pub(super) fn is_done(&self, game: &Game, piece: Piece) -> bool {
        let tally = game.tally();
        match self {
            Self::Lines(lines) => tally.lines >= *lines,
            Self::Garbage => game.garbage_left() == 0,
            Self::SpinLines(lines) => tally.spin_lines >= *lines,
            Self::Combo(count) => tally.streak.clears() > *count,
            Self::PerfectClear => tally.clears(Clear::Perfect) > 0,
            Self::Place(places) => places.contains(&piece.sorted_cells()),
        }
    }

    /// Whether the first piece settles it, however many follow.
    pub fn takes_one_piece(&self) -> bool {
        matches!(self, Self::Place(_))
    }
}
