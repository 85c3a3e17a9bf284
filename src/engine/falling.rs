//! The piece in play, with its timers. The game and the coach's search both move it through here.

use std::time::Duration;

use super::mode::Locking;
use super::movement::Turn;
use super::{Board, Piece, Spin};

const LOCK_DELAY: Duration = Duration::from_millis(500);
const RESTARTS: u8 = 15;

/// What a falling piece is subject to.
#[derive(Clone, Copy)]
pub struct Physics<'a> {
    pub board: &'a Board,
    pub locking: Locking,
    /// How long a step down takes, if there are any.
    pub step: Option<Duration>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Falling {
    pub piece: Piece,
    pub is_grounded: bool,
    /// What it would count as, if it locked here.
    pub spin: Option<Spin>,
    /// When the present gravity interval began.
    stepped_at: Duration,
    /// When the lock delay runs out, once it has started.
    locks_at: Option<Duration>,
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

    /// When it next falls or, on the ground, locks.
    pub fn deadline(&self, physics: Physics) -> Option<Duration> {
        match physics.locking {
            Locking::AfterDelay if self.is_grounded => self.locks_at,
            Locking::ByHand if self.is_grounded => None,
            _ => Some(self.stepped_at.saturating_add(physics.step?)),
        }
    }

    /// For a piece that has room to fall so far.
    pub fn fallen(self, rows: i32, board: &Board, now: Duration) -> Self {
        Self { spin: None, stepped_at: now, ..self }.arriving(self.piece.lowered(rows), board, now)
    }

    /// By one column, or as far as it goes.
    pub fn shifted(
        self,
        right: i32,
        to_wall: bool,
        physics: Physics,
        now: Duration,
    ) -> Option<Self> {
        let piece = self.piece.moved(physics.board, right, 0)?;
        let piece = if to_wall { piece.slid(physics.board, right, 0) } else { piece };
        self.steered(Turn { piece, spin: None, lifts: false }, physics, now)
    }

    pub fn turned(self, clockwise: bool, physics: Physics, now: Duration) -> Option<Self> {
        self.steered(self.piece.turned(physics.board, clockwise)?, physics, now)
    }

    fn steered(
        mut self,
        Turn { piece, spin, lifts }: Turn,
        physics: Physics,
        now: Duration,
    ) -> Option<Self> {
        if lifts && physics.locking == Locking::AfterDelay && self.restarts == 0 {
            return None;
        }
        if let Some(step) =
            physics.step.filter(|&step| self.is_grounded && now - self.stepped_at >= step)
        {
            // Gravity keeps its beat while the piece lies on the ground, though nothing wakes for it.
            let into_step = (now - self.stepped_at).as_nanos().checked_rem(step.as_nanos());
            self.stepped_at = now - Duration::from_nanos(into_step.unwrap_or(0) as u64);
        }
        if self.locks_at.is_some() && self.restarts > 0 {
            (self.locks_at, self.restarts) =
                (Some(now.saturating_add(LOCK_DELAY)), self.restarts - 1);
        }
        let mut steered = Self { spin, ..self }.arriving(piece, physics.board, now);
        if lifts {
            steered.locks_at.get_or_insert(now.saturating_add(LOCK_DELAY));
            steered.stepped_at = now;
        }
        Some(steered)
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
