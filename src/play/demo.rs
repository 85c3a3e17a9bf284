//! The coach's own game, slowed down so that one can follow it.

use std::time::Duration;

use super::Pilot;
use crate::bot::Advice;
use crate::engine::{Event, Game};
use crate::store::record::{Header, Reading, Record};

/// For reading the reason, before a piece moves.
const READING_TIME: Duration = Duration::from_millis(1100);
const MOVE_TIME: Duration = Duration::from_millis(110);

pub struct Demo {
    pilot: Pilot,
    advice: Option<Advice>,
    until_next_move: Duration,
    pub(super) playing: bool,
}

impl Demo {
    pub fn new(header: Header) -> Self {
        Self {
            pilot: Pilot::new(header),
            advice: None,
            until_next_move: Duration::ZERO,
            playing: true,
        }
    }

    pub fn game(&self) -> &Game {
        self.pilot.game()
    }

    /// For the piece in play. Without it, the demo waits.
    pub fn advice(&self) -> Option<&Advice> {
        self.advice.as_ref()
    }

    pub fn follow(&mut self, advice: Advice) {
        self.pilot.follow(&advice);
        (self.advice, self.until_next_move) = (Some(advice), READING_TIME);
    }

    pub fn into_record(self) -> Option<Record> {
        Some(Reading::of(self.pilot.into_record()).ok()?.record)
    }

    pub(super) fn is_playing(&self) -> bool {
        self.playing && !self.pilot.is_done()
    }

    pub(super) fn pass(&mut self, elapsed: Duration) -> Vec<Event> {
        let Some(wait) = self.wait() else { return Vec::new() };
        self.until_next_move = wait.saturating_sub(elapsed);
        if !self.until_next_move.is_zero() {
            return Vec::new();
        }
        let events = self.pilot.step();
        self.advice.take_if(|_| events.iter().any(|event| matches!(event, Event::Locked(_))));
        self.until_next_move =
            if self.game().is_between_stages() { READING_TIME } else { MOVE_TIME };
        events
    }

    pub(super) fn wait(&self) -> Option<Duration> {
        (self.is_playing() && !self.pilot.needs_advice()).then_some(self.until_next_move)
    }
}
