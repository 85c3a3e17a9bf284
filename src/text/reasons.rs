//! Puts the coach's reasons into words.

use super::{Text, msg, tr};
use crate::coach::{self, Columns, HoldReason, Later, Placement, Purpose, Reason, Source, Use};
use crate::engine::{Board, Piece, Spin};
use crate::named::Named;

impl Text {
    /// The piece, its place, and what it does there.
    pub fn reason(&self, reason: Reason) -> String {
        let (place, purpose) = (self.columns(reason.place), self.purpose(reason.purpose));
        let words = if reason.wins { msg!("winning-reason") } else { msg!("reason") };
        tr!(self, words, piece = reason.piece.name(), place = place, purpose = purpose)
    }

    /// What the player did.
    pub fn placed(&self, placement: Placement) -> String {
        let place = self.columns(Columns::of(placement.piece));
        let piece = placement.piece.kind().name();
        if placement.holds {
            tr!(self, "placed-after-hold", piece = piece, place = place)
        } else {
            tr!(self, "placed", piece = piece, place = place)
        }
    }

    /// Where the piece in play would land, for those who play by ear.
    pub fn landing(&self, piece: Piece) -> String {
        let (place, row) = (self.columns(Columns::of(piece)), piece.bottom() + 1);
        tr!(
            self,
            "piece-spoken",
            piece = piece.kind().name(),
            turns = piece.state,
            place = place,
            row = row
        )
    }

    pub fn heights(&self, board: &Board) -> String {
        let heights =
            (0..board.area().columns()).map(|x| coach::column_height(board, x).to_string());
        tr!(self, "heights-spoken", heights = heights.collect::<Vec<_>>().join(" "))
    }

    pub fn hold_reason(&self, HoldReason { piece, later_use }: HoldReason) -> String {
        let piece = piece.name();
        match later_use {
            Use::PerfectClear => tr!(self, "hold-for-perfect", piece = piece),
            Use::Spin(x) => tr!(self, "hold-for-spin", piece = piece, column = x + 1),
            Use::Well(x) => tr!(self, "hold-for-well", piece = piece, column = x + 1),
            Use::Place { place, after } => {
                tr!(
                    self,
                    "hold-for-place",
                    piece = piece,
                    place = self.columns(place),
                    after = after
                )
            }
            Use::None => tr!(self, "hold-for-now", piece = piece),
        }
    }

    pub fn near_ties(&self, places: usize) -> String {
        tr!(self, "near-ties", places = places)
    }

    fn purpose(&self, purpose: Purpose) -> String {
        let later = |later| self.later(later);
        match purpose {
            Purpose::Solves { pieces } => tr!(self, "purpose-solves", pieces = pieces),
            Purpose::PerfectClear { pieces } => tr!(self, "purpose-perfect", pieces = pieces),
            Purpose::Spin { rows, spin: Spin::Full } => tr!(self, "purpose-spin", rows = rows),
            Purpose::Spin { rows, spin: Spin::Mini } => tr!(self, "purpose-mini-spin", rows = rows),
            Purpose::Cancels(rows) => tr!(self, "purpose-cancels", rows = rows),
            Purpose::Digs(rows) => tr!(self, "purpose-digs", rows = rows),
            Purpose::Uncovers(x) => tr!(self, "purpose-uncovers", column = x + 1),
            Purpose::DigsThrough(x) => tr!(self, "purpose-digs-through", column = x + 1),
            Purpose::RoofsAhead(x) => tr!(self, "purpose-roofs-ahead", column = x + 1),
            Purpose::CoversUntilClear(piece) => {
                tr!(self, "purpose-covers-until", later = later(piece))
            }
            Purpose::LevelsWith(x) => tr!(self, "purpose-level", column = x + 1),
            Purpose::SparesWell(x) => tr!(self, "purpose-spares-well", column = x + 1),
            Purpose::Combo(count) => tr!(self, "purpose-combo", count = count),
            Purpose::Clears(rows) => tr!(self, "purpose-clears", rows = rows),
            Purpose::Roofs { column, t } => {
                tr!(self, "purpose-roofs", column = column + 1, later = later(t))
            }
            Purpose::Shapes { column, t } => {
                tr!(self, "purpose-shapes", column = column + 1, later = later(t))
            }
            Purpose::FillsForSpin { column, t } => {
                tr!(self, "purpose-for-spin", column = column + 1, later = later(t))
            }
            Purpose::FillsForFour { column, i } => {
                tr!(self, "purpose-for-four", column = column + 1, later = later(i))
            }
            Purpose::DigsToward(x) => tr!(self, "purpose-digs-toward", column = x + 1),
            Purpose::Tucks => tr!(self, "purpose-tucks"),
            Purpose::CoversForNow(piece) => tr!(self, "purpose-covers", later = later(piece)),
            Purpose::Readies { rows, well } => {
                tr!(self, "purpose-readies", rows = rows, column = well + 1)
            }
            Purpose::Beds(piece) => tr!(self, "purpose-beds", later = later(piece)),
            Purpose::FillsDip => tr!(self, "purpose-dip"),
            Purpose::FillsForClear(piece) => tr!(self, "purpose-for-clear", later = later(piece)),
            Purpose::Evens => tr!(self, "purpose-evens"),
            Purpose::LeavesRoom { place, piece } => {
                tr!(self, "purpose-room", place = self.columns(place), later = later(piece))
            }
            Purpose::Quick(keys) => tr!(self, "purpose-quick", keys = keys),
            Purpose::KeepsOut(x) => tr!(self, "purpose-keeps-out", column = x + 1),
            Purpose::LiesLower => tr!(self, "purpose-lower"),
            Purpose::CoversFewer(cells) => tr!(self, "purpose-fewer", cells = cells),
            Purpose::Fits => tr!(self, "purpose-fits"),
            Purpose::Buries(cells) => tr!(self, "purpose-buries", cells = cells),
        }
    }

    fn columns(&self, Columns(left, right): Columns) -> String {
        if left == right {
            tr!(self, "one-column", column = left + 1)
        } else {
            tr!(self, "some-columns", left = left + 1, right = right + 1)
        }
    }

    fn later(&self, Later { kind, source }: Later) -> String {
        match source {
            Source::Hold => tr!(self, "later-held", piece = kind.name()),
            Source::Queue(place) => tr!(self, "later-queued", piece = kind.name(), place = place),
        }
    }
}
