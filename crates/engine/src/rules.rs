//! Each rule set, as data.

use super::shapes::{self, Shapes};
use crate::named::named_enum;

named_enum! {
    /// The name of a set of rules.
    pub enum RuleSet {
        Classic = "classic",
        Retro = "retro",
        Modern = "modern",
    }
}

pub struct Rules {
    /// The revision that new games get. A change to how any move plays out needs a new one, and
    /// the old ones must stay playable.
    pub revision: u64,
    pub shapes: Shapes,
    pub spawn: Spawn,
    pub(super) top_out: TopOut,
    /// How many coming pieces the player sees.
    pub previews: usize,
    /// Points for clearing 0 to 4 rows.
    pub clear_points: [u64; 5],
    pub has_bags: bool,
    pub has_hold: bool,
    pub has_kicks: bool,
    /// The first revision that has the half turn.
    pub half_turn_since: Option<u64>,
    /// Points for drops, T-spins, back-to-backs, combos and perfect clears, and attack.
    pub has_bonuses: bool,
    /// White on black, whatever the block style and the theme.
    pub is_monochrome: bool,
    /// Whether its players expect S and W to turn the piece.
    pub turns_with_s_and_w: bool,
}

/// Where a new piece's anchor goes.
#[derive(PartialEq, Eq)]
pub enum Spawn {
    TopMiddle,
    TopLeft,
    /// In the two rows above the board, and then a row down if there is room.
    AboveMiddle,
}

/// What ends a game at a lock. A new piece that overlaps the stack always does.
#[derive(Clone, Copy)]
pub(super) enum TopOut {
    StackAboveTop,
    StackInTopRow,
    WholePieceAboveTop,
}

static CLASSIC: Rules = Rules {
    revision: 1,
    shapes: shapes::CLASSIC,
    spawn: Spawn::TopMiddle,
    top_out: TopOut::StackAboveTop,
    previews: 1,
    clear_points: [0, 100, 400, 900, 1600],
    has_bags: false,
    has_hold: false,
    has_kicks: false,
    half_turn_since: None,
    has_bonuses: false,
    is_monochrome: false,
    turns_with_s_and_w: false,
};

static RETRO: Rules = Rules {
    shapes: shapes::RETRO,
    spawn: Spawn::TopLeft,
    top_out: TopOut::StackInTopRow,
    clear_points: [0, 10, 30, 60, 100],
    is_monochrome: true,
    turns_with_s_and_w: true,
    ..CLASSIC
};

static MODERN: Rules = Rules {
    revision: 2,
    shapes: shapes::MODERN,
    spawn: Spawn::AboveMiddle,
    top_out: TopOut::WholePieceAboveTop,
    previews: 5,
    clear_points: [0, 100, 300, 500, 800],
    has_bags: true,
    has_hold: true,
    has_kicks: true,
    half_turn_since: Some(2),
    has_bonuses: true,
    is_monochrome: false,
    turns_with_s_and_w: false,
};

impl Rules {
    /// The rows above the board in which cells are drawn.
    pub fn headroom(&self) -> i32 {
        if self.spawn == Spawn::AboveMiddle { 2 } else { 0 }
    }
}

impl RuleSet {
    pub fn rules(self) -> &'static Rules {
        match self {
            Self::Classic => &CLASSIC,
            Self::Retro => &RETRO,
            Self::Modern => &MODERN,
        }
    }
}
