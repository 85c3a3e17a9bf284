//! A piece and the ways it can move. A refused move gives `None`.

use super::rules::Spawn;
use super::{Area, Board, RuleSet, kicks};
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

named_enum! {
    /// A T that was turned into a place where three of its corners are filled.
    pub enum Spin {
        /// One of the two corners that it points to is empty.
        Mini = "mini",
        /// Both are filled, or the turn needed its last kick.
        Full = "full",
    }
}

/// Where a turn leads.
#[derive(Clone, Copy)]
pub struct Turn {
    pub piece: Piece,
    pub spin: Option<Spin>,
    /// Whether it was kicked upward.
    pub lifts: bool,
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
            Spawn::AboveMiddle => {
                let spawn_state = rule_set.rules().shapes[kind.index()][0];
                let width =
                    spawn_state.iter().fold(0, |width, &(x, _)| width.max(i32::from(x) + 1));
                ((area.columns() - width) / 2, area.rows() + 1)
            }
        };
        Self { rule_set, kind, state: 0, x, y }
    }

    /// A new piece as the player first sees it, unless it has no room.
    pub(crate) fn entering(rule_set: RuleSet, kind: Kind, board: &Board) -> Option<Self> {
        let piece = Self::spawn(rule_set, kind, board.area()).moved(board, 0, 0)?;
        let falls = rule_set.rules().spawn == Spawn::AboveMiddle;
        Some(piece.moved(board, 0, -i32::from(falls)).unwrap_or(piece))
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

    /// The same for all the states and places that cover the same cells.
    pub(crate) fn sorted_cells(self) -> [(i32, i32); 4] {
        let mut cells = self.cells();
        cells.sort_unstable();
        cells
    }

    /// The row of its lowest cell.
    pub(crate) fn bottom(self) -> i32 {
        self.cells().iter().fold(i32::MAX, |bottom, &(_, y)| bottom.min(y))
    }

    /// For a piece that is known to have room.
    pub(crate) fn lowered(self, rows: i32) -> Self {
        Self { y: self.y - rows, ..self }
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
        self.lowered((self.bottom() - board.height()).max(0)).slid(board, 0, -1)
    }

    pub(crate) fn turned(self, board: &Board, clockwise: bool) -> Option<Turn> {
        let turned = Self { state: (self.state + if clockwise { 1 } else { 3 }) % 4, ..self };
        let offsets = kicks::offsets(self.kind, self.state, clockwise);
        let tries = if self.rule_set.rules().has_kicks { offsets.len() } else { 1 };
        offsets[..tries].iter().enumerate().find_map(|(kick, &(right, up))| {
            let piece = turned.moved(board, right.into(), up.into())?;
            Some(Turn { piece, spin: piece.spin(board, kick + 1 == offsets.len()), lifts: up > 0 })
        })
    }

    fn spin(self, board: &Board, by_last_kick: bool) -> Option<Spin> {
        if self.kind != Kind::T || !self.rule_set.rules().has_bonuses {
            return None;
        }
        // Clockwise from the top left, so that state n points between corners n and n + 1.
        let corners =
            [(0, 0), (2, 0), (2, -2), (0, -2)].map(|(x, y)| !board.is_free(self.x + x, self.y + y));
        let state = usize::from(self.state);
        let is_full = by_last_kick || (corners[state] && corners[(state + 1) % 4]);
        let filled = corners.into_iter().filter(|&filled| filled).count();
        (filled >= 3).then_some(if is_full { Spin::Full } else { Spin::Mini })
    }
}
