//! The piece in play, with its timers. Whether a mode heeds the lock delay is not its concern.

use std::time::Duration;

use super::{Board, Piece, Spin};

const LOCK_DELAY: Duration = Duration::from_millis(500);
pub const RESTARTS: u8 = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Falling {
    pub piece: Piece,
    pub is_grounded: bool,
    /// What it would count as, if it locked here.
    pub spin: Option<Spin>,
    /// When the present gravity interval began.
    pub stepped_at: Duration,
    /// When the lock delay runs out, once it has started.
    pub locks_at: Option<Duration>,
    restarts: u8,
    lowest_row: i32,
}

impl Falling {
    pub fn new(piece: Piece, board: &Board, now: Duration) -> Self {
        let unplaced = Self {
            piece,
            is_grounded: false,
            spin: None,
            stepped_at: now,
            locks_at: None,
            restarts: RESTARTS,
            lowest_row: i32::MAX,
        };
        unplaced.arriving(piece, board, now)
    }

    pub fn has_restarts(self) -> bool {
        self.restarts > 0
    }

    pub fn fallen(self, piece: Piece, board: &Board, now: Duration) -> Self {
        Self { spin: None, stepped_at: now, ..self }.arriving(piece, board, now)
    }

    /// After a shift or a turn.
    pub fn steered(
        mut self,
        piece: Piece,
        spin: Option<Spin>,
        lifts: bool,
        board: &Board,
        now: Duration,
    ) -> Self {
        if self.locks_at.is_some() && self.has_restarts() {
            (self.locks_at, self.restarts) =
                (Some(now.saturating_add(LOCK_DELAY)), self.restarts - 1);
        }
        let mut steered = Self { spin, ..self }.arriving(piece, board, now);
        if lifts {
            steered.locks_at.get_or_insert(now.saturating_add(LOCK_DELAY));
            steered.stepped_at = now;
        }
        steered
    }

    /// Gravity keeps its beat while the piece lies on the ground, though nothing wakes for it.
    pub fn skip_blocked_steps(&mut self, interval: Duration, now: Duration) {
        let into_step = (now - self.stepped_at).as_nanos().checked_rem(interval.as_nanos());
        self.stepped_at = now - Duration::from_nanos(into_step.unwrap_or(0) as u64);
    }

    fn arriving(mut self, piece: Piece, board: &Board, now: Duration) -> Self {
        if piece.bottom() < self.lowest_row {
            (self.lowest_row, self.locks_at, self.restarts) = (piece.bottom(), None, RESTARTS);
        }
        (self.piece, self.is_grounded) = (piece, piece.moved(board, 0, -1).is_none());
        if self.is_grounded {
            self.locks_at.get_or_insert(now.saturating_add(LOCK_DELAY));
        }
        self
    }
}
