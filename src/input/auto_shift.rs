//! The repeat of a held direction, on the game's own clock.

use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Left,
    Right,
}

/// How held keys move the piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handling {
    pub repeat_delay_ms: u64,
    pub repeat_interval_ms: u64,
}

impl Handling {
    pub const STANDARD: Self = Self { repeat_delay_ms: 170, repeat_interval_ms: 50 };
}

#[derive(Clone, Debug, Default)]
pub struct AutoShift {
    /// In the order of pressing. The last one repeats.
    held: Vec<Direction>,
    next_repeat: Duration,
}

impl AutoShift {
    pub fn press(&mut self, direction: Direction, now: Duration, handling: Handling) {
        self.held.retain(|&held| held != direction);
        self.held.push(direction);
        self.next_repeat = now + Duration::from_millis(handling.repeat_delay_ms);
    }

    pub fn release(&mut self, direction: Direction, now: Duration, handling: Handling) {
        let was_repeating = self.held.last() == Some(&direction);
        self.held.retain(|&held| held != direction);
        if was_repeating {
            self.next_repeat = now + Duration::from_millis(handling.repeat_delay_ms);
        }
    }

    pub fn deadline(&self) -> Option<Duration> {
        self.held.last().map(|_| self.next_repeat)
    }

    /// The repeat that is due at `now`, if there is one.
    pub fn take_due(&mut self, now: Duration, handling: Handling) -> Option<Direction> {
        let direction = *self.held.last().filter(|_| self.next_repeat <= now)?;
        self.next_repeat = now + Duration::from_millis(handling.repeat_interval_ms);
        Some(direction)
    }
}
