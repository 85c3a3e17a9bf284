//! What can be wrong with a placement. Columns count from 0 here, and from 1 on screen.

use serde::{Deserialize, Serialize};

use skyblue_engine::named::named_enum;

/// Puzzle files hold these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Flaw {
    TopsOut,
    /// It leaves so few free rows, counting any that wait to rise as filled.
    RisksTop(i32),
    /// The stack is high, and the I at hand would have cleared four rows in this column.
    PassesFour(i32),
    /// A T-spin was ready in this column, with the T at hand.
    SpoilsSlot(i32),
    BlocksWell(i32),
    /// It covers the open hole of a garbage row.
    CoversGarbage(i32),
    Buries {
        cells: usize,
        column: i32,
    },
    /// The I goes elsewhere, though it would have cleared four rows in this column.
    WastesI(i32),
    /// It leaves a second gap that only an I can fill.
    LeavesGap {
        column: i32,
        depth: i32,
    },
    /// It ends so many rows above most of the stack.
    Tower(i32),
    /// It lies over a hole in this column.
    PilesOnHole(i32),
    // The rest do no damage.
    MissesSpin,
    MissesPerfectClear,
    /// No review finds this, but stored puzzles can hold it.
    BreaksBackToBack,
}

named_enum! {
    /// Flaws that one piece of advice would cure. `skyblue review --json` prints these names.
    pub enum Habit {
        Top = "top",
        PassedFour = "passed_four",
        SpoiledSlot = "spoiled_slot",
        CappedWell = "capped_well",
        CoveredGarbage = "covered_garbage",
        Hole = "hole",
        WastedI = "wasted_i",
        Tower = "tower",
        PiledOnHole = "piled_on_hole",
        MissedSpin = "missed_spin",
        MissedPerfectClear = "missed_perfect_clear",
        EndedBackToBack = "ended_back_to_back",
    }
}

impl Flaw {
    pub fn habit(self) -> Habit {
        match self {
            Self::TopsOut | Self::RisksTop(_) => Habit::Top,
            Self::PassesFour(_) => Habit::PassedFour,
            Self::SpoilsSlot(_) => Habit::SpoiledSlot,
            Self::BlocksWell(_) => Habit::CappedWell,
            Self::CoversGarbage(_) => Habit::CoveredGarbage,
            Self::Buries { .. } => Habit::Hole,
            Self::WastesI(_) => Habit::WastedI,
            Self::LeavesGap { .. } | Self::Tower(_) => Habit::Tower,
            Self::PilesOnHole(_) => Habit::PiledOnHole,
            Self::MissesSpin => Habit::MissedSpin,
            Self::MissesPerfectClear => Habit::MissedPerfectClear,
            Self::BreaksBackToBack => Habit::EndedBackToBack,
        }
    }

    /// Whether something fine was only missed.
    pub fn is_chance(self) -> bool {
        matches!(self, Self::MissesSpin | Self::MissesPerfectClear | Self::BreaksBackToBack)
    }

    /// Whether its cells are empty ones that it has covered.
    pub fn covers(self) -> bool {
        matches!(self, Self::BlocksWell(_) | Self::CoversGarbage(_) | Self::Buries { .. })
    }

    /// The column that its words name.
    pub fn column(self) -> Option<i32> {
        match self {
            Self::PassesFour(column)
            | Self::SpoilsSlot(column)
            | Self::BlocksWell(column)
            | Self::CoversGarbage(column)
            | Self::Buries { column, .. }
            | Self::WastesI(column)
            | Self::LeavesGap { column, .. }
            | Self::PilesOnHole(column) => Some(column),
            _ => None,
        }
    }
}
