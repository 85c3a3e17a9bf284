//! What the coach can say. Columns count from 0 here, and from 1 on screen.

use skyblue_engine::{Kind, Piece, Spin};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reason {
    pub piece: Kind,
    pub place: Columns,
    pub purpose: Purpose,
    /// Whether it reaches the goal, or passes the stage.
    pub wins: bool,
    /// Whenever the plan starts with hold.
    pub hold: Option<HoldReason>,
}

/// From the left one to the right one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Columns(pub i32, pub i32);

impl Columns {
    pub fn of(piece: Piece) -> Self {
        let [(left, _), .., (right, _)] = piece.sorted_cells();
        Self(left, right)
    }
}

/// A later piece of the plan, where it lies on the board as it is now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sketch {
    pub kind: Kind,
    pub cells: [(i32, i32); 4],
}

/// A later piece of the plan, as the player can find it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Later {
    pub kind: Kind,
    pub source: Source,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// It is on hold, or the plan's first move puts it there.
    Hold,
    /// From 1.
    Queue(usize),
}

/// What the first piece of a plan does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// It starts a way to a position's goal, of so many pieces.
    Solves {
        pieces: usize,
    },
    /// In so many pieces, counting this one.
    PerfectClear {
        pieces: usize,
    },
    Spin {
        rows: usize,
        spin: Spin,
    },
    /// So many waiting rows.
    Cancels(u32),
    /// It clears so many garbage rows.
    Digs(usize),
    /// It clears garbage, and the hole of the next garbage row, in this column, then lies open.
    DigsThrough(i32),
    /// It clears rows, and so lays bare a hole in this column.
    Uncovers(i32),
    Combo(u32),
    Clears(usize),
    /// It is the roof of the slot in which a later T spins.
    Roofs {
        column: i32,
        t: Later,
    },
    /// It is the roof of a slot that the plan leaves for a T not yet in view.
    RoofsAhead(i32),
    /// It is another side of that slot.
    Shapes {
        column: i32,
        t: Later,
    },
    /// It has cells in the rows that a later T-spin clears.
    FillsForSpin {
        column: i32,
        t: Later,
    },
    /// The same, for a four.
    FillsForFour {
        column: i32,
        i: Later,
    },
    /// It has cells in a row whose clearing lets the plan clear the garbage row with this hole.
    DigsToward(i32),
    /// It goes under part of the stack.
    Tucks,
    /// The gap that it covers is filled by a later piece.
    CoversForNow(Later),
    /// The gap that it covers is opened again by a later piece's clear.
    CoversUntilClear(Later),
    /// It brings the rows that lack only the well to this number.
    Readies {
        rows: usize,
        well: i32,
    },
    /// A later piece rests on it, with no gap under that.
    Beds(Later),
    /// Both neighbouring columns, or walls, were higher than its own.
    FillsDip,
    /// It has cells in a row that a later piece clears.
    FillsForClear(Later),
    /// Its top is level with this neighbouring column.
    LevelsWith(i32),
    /// It keeps out of this well, which is ready for a four.
    SparesWell(i32),
    /// The steps between columns add up to less.
    Evens,
    /// A later piece goes elsewhere, with no gap under it.
    LeavesRoom {
        place: Columns,
        piece: Later,
    },
    /// It covers no gap, and takes so few keys. Only a race has this.
    Quick(usize),
    /// It covers no gap.
    Fits,
    /// It has no cell in this column, where the player's move did harm.
    KeepsOut(i32),
    /// Its top is lower than that of the player's move.
    LiesLower,
    /// It covers so many cells, and the player's move more.
    CoversFewer(usize),
    /// It covers so many cells, for no gain that the plan shows.
    Buries(usize),
}

impl Purpose {
    /// Whether it says only that the piece lies tidily, with no gap under it.
    pub fn is_slight(self) -> bool {
        matches!(
            self,
            Self::Fits
                | Self::Evens
                | Self::LevelsWith(_)
                | Self::LeavesRoom { .. }
                | Self::Beds(_)
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HoldReason {
    /// The piece that goes on hold.
    pub piece: Kind,
    pub later_use: Use,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Use {
    PerfectClear,
    /// A T-spin in this column.
    Spin(i32),
    /// The plan drops it into the well in this column, or else leaves that well open.
    Well(i32),
    /// The plan plays it there, after so many other pieces.
    Place {
        place: Columns,
        after: usize,
    },
    /// The plan has a better place for each of the other pieces.
    None,
}
