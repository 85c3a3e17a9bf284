//! Puts into words why a position was refused.

use super::untrusted::quoted;
use super::{Text, plain, tr};
use crate::coach::NoDeal;
use crate::engine::{Area, LONGEST_QUEUE, MOST_INCOMING, MOST_OUTLINES, Unreadable};
use crate::named::Named;
use crate::store::positions::{Field, GOAL_COUNTS, Refusal};

impl Text {
    pub fn refusal(&self, refusal: &Refusal) -> String {
        match refusal {
            Refusal::NoPosition => tr!(self, "no-position"),
            Refusal::OtherJson => tr!(self, "other-json"),
            Refusal::BareLink => tr!(self, "bare-link"),
            Refusal::UnknownMark { line, cell, mark: ' ' } => {
                tr!(self, "space-in-row", line = line, cell = cell)
            }
            Refusal::UnknownMark { line, cell, mark } => {
                let mark = plain(&mark.to_string());
                tr!(self, "unknown-mark", line = line, cell = cell, mark = mark)
            }
            Refusal::Ragged { line, cells, usual } => {
                tr!(self, "ragged-row", line = line, cells = cells, usual = usual)
            }
            Refusal::Width { cells } => {
                let (least, most) = Area::COLUMNS.into_inner();
                tr!(self, "bad-width", cells = cells, least = least, most = most)
            }
            Refusal::OtherWidth { cells, columns } => {
                tr!(self, "other-width", cells = cells, columns = columns)
            }
            Refusal::BadValue { line, field, found } => tr!(
                self,
                "bad-field",
                line = line,
                field = field.name(),
                found = quoted(found),
                allowed = self.allowed_in(*field)
            ),
            Refusal::Misspelt { line, field } => {
                tr!(self, "misspelt-field", line = line, field = field.name())
            }
            Refusal::Repeated { line, field } => {
                tr!(self, "repeated-field", line = line, field = field.name())
            }
            Refusal::LongQueue => tr!(self, "long-queue", most = LONGEST_QUEUE),
            Refusal::OtherVersion { version } => tr!(self, "other-fumen", version = version),
            Refusal::DamagedCode => tr!(self, "damaged-fumen"),
            Refusal::ManyPages { most } => {
                tr!(self, "many-pages", most = self.grouped(*most as u64))
            }
            Refusal::NoSuchPage { page, pages } => {
                tr!(self, "no-such-page", page = page.to_string(), pages = pages)
            }
            Refusal::TooHigh { height, rows } => {
                tr!(self, "too-high", height = height, rows = rows)
            }
            Refusal::NoRoom => tr!(self, "no-room-to-enter"),
            Refusal::OtherArea => tr!(self, "rules-lack-area"),
            Refusal::NoShape => tr!(self, "no-shape"),
            Refusal::NoOutlines(Unreadable::LooseCells(kind)) => {
                tr!(self, "loose-cells", piece = kind.name())
            }
            Refusal::NoOutlines(Unreadable::Overlap(kind)) => {
                tr!(self, "piece-overlaps", piece = kind.name())
            }
            Refusal::NoOutlines(Unreadable::ManyPieces) => {
                tr!(self, "many-outlines", most = MOST_OUTLINES)
            }
            Refusal::NoDeal(NoDeal::Floats(kind)) => tr!(self, "piece-floats", piece = kind.name()),
            Refusal::NoDeal(NoDeal::ShutOff(kind)) => {
                tr!(self, "piece-shut-off", piece = kind.name())
            }
            Refusal::NoDeal(NoDeal::NoSolution) => tr!(self, "no-solvable-draw"),
            Refusal::NoDeal(NoDeal::TooHard) => tr!(self, "deal-too-hard"),
            Refusal::NoSuchPiece { piece, pieces } => {
                tr!(self, "no-such-piece", piece = piece.to_string(), pieces = pieces)
            }
        }
    }

    pub fn allowed_in(&self, field: Field) -> String {
        match field {
            Field::Queue => tr!(self, "allowed-queue"),
            Field::Hold => tr!(self, "allowed-hold"),
            Field::Goal => tr!(self, "allowed-goal", most = GOAL_COUNTS.end()),
            Field::Seed => tr!(self, "allowed-number", least = 0, most = u64::MAX.to_string()),
            Field::Area => tr!(self, "allowed-size"),
            Field::Streak => tr!(self, "allowed-number", least = 0, most = u16::MAX),
            Field::BackToBack => tr!(self, "allowed-yes-or-no"),
            Field::Rules => tr!(self, "allowed-played-by"),
            Field::Incoming => tr!(self, "allowed-incoming", most = MOST_INCOMING),
        }
    }
}
