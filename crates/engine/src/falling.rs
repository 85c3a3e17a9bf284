//! The piece in play, with its timers. The game and the coach's search both move it through here.

use std::time::Duration;

use crate::movement::Steered;
use crate::rules::millis;
use crate::{Board, Locking, Piece, Rotation, Spin, Spins};

/// The board, the lock rule and the gravity that act on a falling piece.
#[derive(Clone, Copy)]
pub struct Physics<'a> {
    pub board: &'a Board,
    pub locking: Locking,
    pub spins: Spins,
    /// How long a step down takes. `None` means no gravity.
    pub step: Option<Duration>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Falling {
    pub piece: Piece,
    pub is_grounded: bool,
    /// The T-spin that a lock here would count as.
    pub spin: Option<Spin>,
    pub has_half_turned: bool,
    /// When the present gravity interval began.
    stepped_at: Duration,
    /// When the lock delay began, once it has.
    delay_since: Option<Duration>,
    /// How often a move has restarted the lock delay, since the piece reached its lowest row.
    resets: u8,
    lowest_row: i32,
}

impl Falling {
    pub fn new(piece: Piece, board: &Board, now: Duration) -> Self {
        let mut falling = Self {
            piece,
            is_grounded: false,
            spin: None,
            has_half_turned: false,
            stepped_at: now,
            delay_since: None,
            resets: 0,
            lowest_row: i32::MAX,
        };
        falling.move_to(piece, board, now);
        falling
    }

    /// When it next falls or, on the ground, locks.
    pub fn deadline(&self, physics: Physics) -> Option<Duration> {
        match physics.locking {
            Locking::AfterDelay { delay_ms, .. } if self.is_grounded => {
                Some(self.delay_since?.saturating_add(millis(delay_ms)))
            }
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
        self.steered(Steered { piece, spin: None, lifts: false }, physics, now)
    }

    pub fn turned(mut self, rotation: Rotation, physics: Physics, now: Duration) -> Option<Self> {
        self.has_half_turned |= rotation == Rotation::Half;
        let turned = self.piece.turned(physics.board, rotation)?;
        self.steered(turned.counting(physics.spins, physics.board), physics, now)
    }

    /// After a shift or a turn by the player.
    fn steered(mut self, steered: Steered, physics: Physics, now: Duration) -> Option<Self> {
        if let Locking::AfterDelay { delay_ms, resets } = physics.locking {
            let can_reset = self.resets < resets;
            let is_in_time = self.delay_since.is_none_or(|since| now < since + millis(delay_ms));
            // Otherwise upward kicks could keep a piece in play for ever.
            let can_lift = if resets == 0 { is_in_time } else { can_reset };
            if steered.lifts && !can_lift {
                return None;
            }
            if self.delay_since.is_some() && can_reset {
                self.delay_since = Some(now);
                self.resets += u8::from(resets != Locking::UNLIMITED_RESETS);
            }
        }
        if self.is_grounded
            && let Some(step) = physics.step
        {
            self.skip_missed_steps(step, now);
        }
        self.spin = steered.spin;
        self.move_to(steered.piece, physics.board, now);
        if steered.lifts {
            self.delay_since.get_or_insert(now);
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
        let bottom = piece.bottom();
        if bottom < self.lowest_row {
            self.lowest_row = bottom;
            self.delay_since = None;
            self.resets = 0;
        }
        self.piece = piece;
        // Mostly it is high above the stack, which is quicker to see.
        self.is_grounded = bottom <= board.height() && piece.moved(board, 0, -1).is_none();
        if self.is_grounded {
            self.delay_since.get_or_insert(now);
        }
    }
}
