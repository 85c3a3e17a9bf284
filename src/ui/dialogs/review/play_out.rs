//! The clock by which both lines are played out, a piece at a time.

use std::time::Duration;

const PIECE_TIME: Duration = Duration::from_millis(900);

#[derive(Default)]
pub struct PlayOut {
    place: usize,
    /// The board on show, from 0 for the move itself.
    step: usize,
    next_step_at: Option<Duration>,
}

impl PlayOut {
    /// It stays on the `last` step. Another piece puts an end to it.
    pub fn update(&mut self, place: usize, last: usize, now: Duration) {
        if place != self.place {
            *self = Self { place, ..Self::default() };
        }
        if self.next_step_at.is_some_and(|at| at <= now) {
            self.step += 1;
            self.next_step_at = (self.step < last).then_some(now + PIECE_TIME);
        }
    }

    pub fn step(&self) -> usize {
        self.step
    }

    pub fn deadline(&self) -> Option<Duration> {
        self.next_step_at
    }

    /// Starts it, or goes back to the move.
    pub fn toggle(&mut self, now: Duration) {
        self.next_step_at = (self.step == 0).then_some(now);
        self.step = 0;
    }
}
