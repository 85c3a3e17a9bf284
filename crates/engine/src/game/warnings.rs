//! What a player should be warned of. None of it changes how a game plays out.

use std::time::Duration;

use super::Game;
use crate::rules::millis;
use crate::{Locking, Piece};

/// The stack is in danger once it reaches into the top third of the board, within these limits.
const DANGER_SHARE: i32 = 3;
const FEWEST_DANGER_ROWS: i32 = 3;
const MOST_DANGER_ROWS: i32 = 8;
/// The end of a game against the clock is counted down from here.
const FINAL_SECONDS: Duration = Duration::from_secs(10);

#[doc(hidden)]
impl Game {
    pub fn is_in_danger(&self) -> bool {
        let rows = self.rules.area.rows();
        let danger_rows = (rows / DANGER_SHARE).clamp(FEWEST_DANGER_ROWS, MOST_DANGER_ROWS);
        let is_in_play = self.piece().is_some() || self.next_entry().is_some();
        is_in_play && self.board.height() > rows - danger_rows
    }

    /// After a top-out, the piece that did not fit: where it locked, or where it could not enter.
    pub fn misfit(&self) -> Option<Piece> {
        self.misfit
    }

    /// How much of the lock delay has run out, from 0 to 1, while the piece lies on the ground.
    pub fn lock_progress(&self) -> Option<f32> {
        let falling = self.falling().filter(|falling| falling.is_grounded)?;
        if let Some((_, piece)) = self.frames() {
            return piece.lock_progress(self.frame_physics());
        }
        let Locking::AfterDelay { delay_ms: delay_ms @ 1.., .. } = self.rules.locking else {
            return None;
        };
        let left = falling.deadline(self.physics(None))?.saturating_sub(self.clock);
        Some(1.0 - left.div_duration_f32(millis(delay_ms)))
    }

    /// How much of the pause before an empty board has gone by, from 0 to 1.
    pub fn board_change(&self) -> Option<f32> {
        let left =
            self.phase_deadline().filter(|_| self.is_between_boards())?.saturating_sub(self.clock);
        Some(1.0 - left.div_duration_f32(millis(self.rules.stage_pause_ms.max(1))))
    }

    /// The whole seconds left, from ten to one, as a game against the clock runs out.
    pub fn final_seconds(&self) -> Option<u64> {
        let left = self.rules.time_limit()?.saturating_sub(self.clock);
        let is_final = self.ending().is_none() && left <= FINAL_SECONDS;
        is_final.then(|| left.as_millis().div_ceil(1000) as u64)
    }
}
