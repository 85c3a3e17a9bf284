//! A piece and the ways it can move. A refused move gives `None`.

use super::rules::Spawn;
use super::{Area, Board, RuleSet};
use crate::named::{Named, named_enum};

named_enum! {
    /// One of the seven shapes, named for the letter that it resembles.
    #[expect(missing_docs, reason = "the letters say it all")]
    pub enum Kind {
        I = "I",
        O = "O",
        T = "T",
        J = "J",
        L = "L",
        S = "S",
        Z = "Z",
    }
}

/// A piece at a place on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    rule_set: RuleSet,
    kind: Kind,
    /// Clockwise turns from the spawn state, 0 to 3.
    pub(crate) state: u8,
    pub(crate) x: i32,
    pub(crate) y: i32,
}

impl Piece {
    pub(crate) fn spawn(rule_set: RuleSet, kind: Kind, area: Area) -> Self {
        let (x, y) = match rule_set.rules().spawn {
            Spawn::TopMiddle => ((area.columns() - 1) / 2, area.rows() - 1),
            Spawn::TopLeft => (0, area.rows() - 1),
        };
        Self { rule_set, kind, state: 0, x, y }
    }

    /// Which of the seven shapes this is.
    pub fn kind(self) -> Kind {
        self.kind
    }

    /// The four cells that it covers.
    pub fn cells(self) -> [(i32, i32); 4] {
        let shape = self.rule_set.rules().shapes[self.kind.index()][usize::from(self.state)];
        shape.map(|(x, y)| (self.x + i32::from(x), self.y + i32::from(y)))
    }

    pub(crate) fn moved(self, board: &Board, right: i32, up: i32) -> Option<Self> {
        let moved = Self { x: self.x + right, y: self.y + up, ..self };
        board.fits(moved).then_some(moved)
    }

    /// As far as it goes in one direction, which may be nowhere.
    pub(crate) fn slid(mut self, board: &Board, right: i32, up: i32) -> Self {
        while let Some(further) = self.moved(board, right, up) {
            self = further;
        }
        self
    }

    pub(crate) fn dropped(self, board: &Board) -> Self {
        self.slid(board, 0, -1)
    }

    pub(crate) fn turned(self, board: &Board, clockwise: bool) -> Option<Self> {
        let state = (self.state + if clockwise { 1 } else { 3 }) % 4;
        Self { state, ..self }.moved(board, 0, 0)
    }
}
