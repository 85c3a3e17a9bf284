//! How a piece moves on a board. A refused move gives `None`.

use super::{Board, Kind, Piece, Rotation, Spin, Spins, Turning, kicks};

/// Where a shift or a turn leaves a piece.
#[derive(Clone, Copy)]
pub struct Steered {
    pub piece: Piece,
    pub spin: Option<Spin>,
    /// Whether it was kicked upward.
    pub lifts: bool,
}

impl Steered {
    /// After a turn.
    pub fn counting(self, spins: Spins, board: &Board) -> Self {
        let is_wedged = || {
            [(-1, 0), (1, 0), (0, 1)]
                .into_iter()
                .all(|(x, y)| self.piece.moved(board, x, y).is_none())
        };
        let has_corner_rule = self.piece.kind == Kind::T && self.piece.turning == Turning::Modern;
        let is_mini = spins == Spins::All && !has_corner_rule && is_wedged();
        if is_mini { Self { spin: Some(Spin::Mini), ..self } } else { self }
    }
}

#[doc(hidden)]
impl Piece {
    /// A new piece as the player first sees it, unless it has no room.
    pub fn entering(turning: Turning, kind: Kind, board: &Board) -> Option<Self> {
        let piece = Self::spawn(turning, kind, board.area());
        if !board.fits(piece) {
            return None;
        }
        match turning {
            Turning::Modern => Some(piece.moved(board, 0, -1).unwrap_or(piece)),
            _ => Some(piece),
        }
    }

    pub fn moved(self, board: &Board, right: i32, up: i32) -> Option<Self> {
        let moved = Self { x: self.x + right, y: self.y + up, ..self };
        board.fits(moved).then_some(moved)
    }

    /// As far as it goes in one direction, which may be nowhere.
    pub fn slid(mut self, board: &Board, right: i32, up: i32) -> Self {
        while let Some(further) = self.moved(board, right, up) {
            self = further;
        }
        self
    }

    pub fn dropped(self, board: &Board) -> Self {
        // The rows above the stack are empty, so they need no checking.
        let rows_above_stack = (self.bottom() - board.height()).max(0);
        self.lowered(rows_above_stack).slid(board, 0, -1)
    }

    pub fn turned(self, board: &Board, rotation: Rotation) -> Option<Steered> {
        let turned = Self { state: rotation.applied_to(self.state), ..self };
        let offsets = match self.turning {
            Turning::Modern => kicks::offsets(self.kind, self.state, rotation),
            Turning::Arcade if turned.can_kick_sideways(board) => &[(0, 0), (1, 0), (-1, 0)],
            _ => &[(0, 0)],
        };
        for (kick, &(right, up)) in offsets.iter().enumerate() {
            if let Some(piece) = turned.moved(board, right.into(), up.into()) {
                let is_last_kick = kick == kicks::FULL_SPIN_KICK && rotation != Rotation::Half;
                return Some(Steered {
                    piece,
                    spin: piece.spin(board, is_last_kick),
                    lifts: up > 0,
                });
            }
        }
        None
    }

    /// Arcade's rule, for a piece that has been turned in place.
    fn can_kick_sideways(self, board: &Board) -> bool {
        let blocked = self.cells().into_iter().filter(|&(x, y)| !board.is_free(x, y));
        let first_read = blocked.min_by_key(|&(x, y)| (-y, x));
        match self.kind {
            Kind::I => false,
            Kind::T | Kind::J | Kind::L => first_read.is_none_or(|(x, _)| x != self.x + 1),
            Kind::O | Kind::S | Kind::Z => true,
        }
    }

    fn spin(self, board: &Board, by_last_kick: bool) -> Option<Spin> {
        if self.kind != Kind::T || self.turning != Turning::Modern {
            return None;
        }
        // Clockwise from the top left, so that state n points between corners n and n + 1.
        let corners =
            [(0, 0), (2, 0), (2, -2), (0, -2)].map(|(x, y)| !board.is_free(self.x + x, self.y + y));
        if corners.iter().filter(|&&is_filled| is_filled).count() < 3 {
            return None;
        }
        let state = usize::from(self.state);
        let is_front_filled = corners[state] && corners[(state + 1) % 4];
        Some(if is_front_filled || by_last_kick { Spin::Full } else { Spin::Mini })
    }
}
