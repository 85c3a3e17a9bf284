//! The repeat of a held direction, on the game's own clock.

use std::time::Duration;

use crate::engine::Move;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Left,
    Right,
}

impl Direction {
    /// The change of x.
    pub fn sign(self) -> i32 {
        if self == Self::Left { -1 } else { 1 }
    }

    fn step(self) -> Move {
        if self == Self::Left { Move::Left } else { Move::Right }
    }

    fn wall(self) -> Move {
        if self == Self::Left { Move::LeftWall } else { Move::RightWall }
    }
}

#[derive(Clone, Debug, Default)]
pub struct AutoShift {
    /// In the order of pressing. The last one repeats.
    held: Vec<Direction>,
    /// `None` once it presses toward the wall all the time.
    next_repeat: Option<Duration>,
}

impl AutoShift {
    pub fn press(&mut self, direction: Direction, first_repeat: Duration) {
        self.held.retain(|&held| held != direction);
        self.held.push(direction);
        self.next_repeat = Some(first_repeat);
    }

    /// `first_repeat` is for the other direction, if that takes over.
    pub fn release(&mut self, direction: Direction, first_repeat: Duration) {
        if self.held.last() == Some(&direction) {
            self.next_repeat = Some(first_repeat);
        }
        self.held.retain(|&held| held != direction);
    }

    pub fn put_off(&mut self, until: Duration) {
        self.next_repeat = self.next_repeat.max(Some(until));
    }

    pub fn deadline(&self) -> Option<Duration> {
        if self.held.is_empty() { None } else { self.next_repeat }
    }

    /// The direction that repeats.
    pub fn direction(&self) -> Option<Direction> {
        self.held.last().copied()
    }

    /// The repeat that is due at `now`, if there is one. An interval of zero goes to the wall.
    pub fn take_due(&mut self, now: Duration, interval: Duration) -> Option<Move> {
        let direction = self.direction()?;
        if self.next_repeat.is_some_and(|due| now < due) {
            return None;
        }
        if interval.is_zero() {
            self.next_repeat = None;
            return Some(direction.wall());
        }
        self.next_repeat = Some(now + interval);
        Some(direction.step())
    }
}
