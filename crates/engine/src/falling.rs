//! The piece in play, with its timers. The game and the coach's search both move it through here.

use std::time::Duration;

use super::mode::Locking;
use super::movement::Turn;
use super::{Board, Piece, Rotation, Spin};

pub const LOCK_DELAY: Duration = Duration::from_millis(500);
const MOST_LOCK_RESETS: u8 = 15;

/// The board, the lock rule and the gravity that act on a falling piece.
#[derive(Clone, Copy)]
pub struct Physics<'a> {
    pub board: &'a Board,
    pub locking: Locking,
    /// How long a step down takes. `None` means no gravity.
    pub step: Option<Duration>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Falling {
    pub piece: Piece,
    pub is_grounded: bool,
    /// The T-spin that a lock here would count as.
    pub spin: Option<Spin>,
    /// When the present gravity interval began.
    stepped_at: Duration,
    /// When the lock delay runs out, once it has started.
    locks_at: Option<Duration>,
    /// How many more moves may reset the lock delay. A new lowest row restores them all.
    lock_resets: u8,
    lowest_row: i32,
}

impl Falling {
    pub fn new(piece: Piece, board: &Board, now: Duration) -> Self {
        let mut falling = Self {
            piece,
            is_grounded: false,
            spin: None,
            stepped_at: now,
            locks_at: None,
            lock_resets: MOST_LOCK_RESETS,
            lowest_row: i32::MAX,
        };
        falling.move_to(piece, board, now);
        falling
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
    pub fn fallen(mut self, rows: i32, board: &Board, now: Duration) -> Self {
        self.spin = None;
        self.stepped_at = now;
        self.move_to(self.piece.lowered(rows), board, now);
        self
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

    pub fn turned(self, rotation: Rotation, physics: Physics, now: Duration) -> Option<Self> {
        self.steered(self.piece.turned(physics.board, rotation)?, physics, now)
    }

    /// After a shift or a turn by the player.
    fn steered(mut self, turn: Turn, physics: Physics, now: Duration) -> Option<Self> {
        // Otherwise upward kicks could keep a piece in play for ever.
        if turn.lifts && physics.locking == Locking::AfterDelay && self.lock_resets == 0 {
            return None;
        }
        if self.is_grounded
            && let Some(step) = physics.step
        {
            self.skip_missed_steps(step, now);
        }
        if self.locks_at.is_some() && self.lock_resets > 0 {
            self.locks_at = Some(now.saturating_add(LOCK_DELAY));
            self.lock_resets -= 1;
        }
        self.spin = turn.spin;
        self.move_to(turn.piece, physics.board, now);
        if turn.lifts {
            self.start_lock_delay(now);
            self.stepped_at = now;
        }
        Some(self)
    }

    /// Gravity's intervals go on while the piece is on the ground, but no deadline marks them.
    fn skip_missed_steps(&mut self, step: Duration, now: Duration) {
        let elapsed = now - self.stepped_at;
        if elapsed >= step {
            let into_step = elapsed.as_nanos().checked_rem(step.as_nanos()).unwrap_or(0);
            self.stepped_at = now - Duration::from_nanos(into_step as u64);
        }
    }

    fn move_to(&mut self, piece: Piece, board: &Board, now: Duration) {
        if piece.bottom() < self.lowest_row {
            self.lowest_row = piece.bottom();
            self.locks_at = None;
            self.lock_resets = MOST_LOCK_RESETS;
        }
        self.piece = piece;
        self.is_grounded = piece.moved(board, 0, -1).is_none();
        if self.is_grounded {
            self.start_lock_delay(now);
        }
    }

    /// A delay that is already running is left alone.
    fn start_lock_delay(&mut self, now: Duration) {
        if self.locks_at.is_none() {
            self.locks_at = Some(now.saturating_add(LOCK_DELAY));
        }
    }
}
