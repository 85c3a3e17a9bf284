//! How a piece moves on a board. A refused move gives `None`.

use super::rules::Spawn;
use super::{Board, Kind, Piece, RuleSet, Spin, kicks};

/// Where a turn leads.
#[derive(Clone, Copy)]
pub struct Turn {
    pub piece: Piece,
    pub spin: Option<Spin>,
    /// Whether it was kicked upward.
    pub lifts: bool,
}

impl Piece {
    /// A new piece as the player first sees it, unless it has no room.
    pub(crate) fn entering(rule_set: RuleSet, kind: Kind, board: &Board) -> Option<Self> {
        let piece = Self::spawn(rule_set, kind, board.area()).moved(board, 0, 0)?;
        let falls = rule_set.rules().spawn == Spawn::AboveMiddle;
        Some(piece.moved(board, 0, -i32::from(falls)).unwrap_or(piece))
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
