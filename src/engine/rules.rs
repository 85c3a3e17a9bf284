//! Each rule set, as data.

use super::shapes::{self, Shapes};
use crate::named::named_enum;

named_enum! {
    /// The name of a set of rules.
    pub enum RuleSet {
        Classic = "classic",
        Retro = "retro",
    }
}

pub struct Rules {
    pub shapes: Shapes,
    pub spawn: Spawn,
    pub top_out: TopOut,
    /// How many coming pieces the player sees.
    pub previews: usize,
    /// Points for clearing 0 to 4 rows.
    pub clear_points: [u32; 5],
}

/// Where a new piece's anchor goes.
pub enum Spawn {
    TopMiddle,
    TopLeft,
}

/// What ends a game at a lock. A new piece that overlaps the stack always does.
pub enum TopOut {
    StackAboveTop,
    StackInTopRow,
}

static CLASSIC: Rules = Rules {
    shapes: shapes::CLASSIC,
    spawn: Spawn::TopMiddle,
    top_out: TopOut::StackAboveTop,
    previews: 1,
    clear_points: [0, 100, 400, 900, 1600],
};

static RETRO: Rules = Rules {
    shapes: shapes::RETRO,
    spawn: Spawn::TopLeft,
    top_out: TopOut::StackInTopRow,
    previews: 1,
    clear_points: [0, 10, 30, 60, 100],
};

impl RuleSet {
    pub fn rules(self) -> &'static Rules {
        match self {
            Self::Classic => &CLASSIC,
            Self::Retro => &RETRO,
        }
    }
}
