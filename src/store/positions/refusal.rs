//! Why a text gives no position, or none that can be played.

use crate::coach::NoDeal;
use crate::engine::Unreadable;
use crate::named::named_enum;

named_enum! {
    /// What a `name: value` line of a drawing can set.
    pub enum Field {
        Queue = "queue",
        Hold = "hold",
        Goal = "goal",
        Seed = "seed",
        Area = "area",
        Streak = "streak",
        BackToBack = "back-to-back",
        Incoming = "incoming",
        Rules = "rules",
    }
}

/// Lines, cells and pages count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    NoPosition,
    /// JSON that is no puzzle file.
    OtherJson,
    /// A link that leads to a position, at best, and does not hold one.
    BareLink,
    UnknownMark {
        line: usize,
        cell: usize,
        mark: char,
    },
    Ragged {
        line: usize,
        cells: usize,
        usual: usize,
    },
    /// No board has this width.
    Width {
        cells: usize,
    },
    /// The rows are not as wide as `area:` says.
    OtherWidth {
        cells: i32,
        columns: i32,
    },
    BadValue {
        line: usize,
        field: Field,
        found: String,
    },
    Misspelt {
        line: usize,
        field: Field,
    },
    Repeated {
        line: usize,
        field: Field,
    },
    LongQueue,
    OtherVersion {
        version: String,
    },
    DamagedCode,
    ManyPages {
        most: usize,
    },
    NoSuchPage {
        page: usize,
        pages: usize,
    },
    /// `height` is without the full rows.
    TooHigh {
        height: i32,
        rows: i32,
    },
    /// The stack is in the way of the first piece.
    NoRoom,
    /// Its rules cannot be played on its area.
    OtherArea,
    /// It has neither a page's piece nor a coloured cell to drill.
    NoShape,
    NoOutlines(Unreadable),
    NoDeal(NoDeal),
    NoSuchPiece {
        piece: usize,
        pieces: usize,
    },
}
