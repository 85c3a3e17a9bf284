//! The clock of a round between machines: it follows the room, and keeps near the slowest seat.

use std::time::Duration;

use super::{Clock, LiveMatch};
use crate::engine::{Batch, LONGEST_LEAD, Seat};

impl LiveMatch {
    pub(in crate::play) fn is_apart(&self) -> bool {
        self.header().room.is_some()
    }

    pub(in crate::play) fn waits_for(&self) -> Option<Seat> {
        self.waits_for.filter(|_| self.is_running())
    }

    /// Whoever is ahead counts down for longer, so that all go on level.
    pub(in crate::play) fn follow_room(&mut self, is_running: bool, countdown: Duration) {
        if is_running && self.clock == Clock::Paused {
            self.waits_for = None;
            let lead = self.lead().map(|(_, lead)| lead).unwrap_or_default();
            self.start_clock(self.now + countdown + lead);
        } else if !is_running && self.is_running() {
            self.stand_still();
        }
    }

    pub(in crate::play) fn add_batch(&mut self, batch: &Batch) {
        self.runner.add_batch(batch);
        self.after_change();
    }

    pub(super) fn give_up(&mut self) {
        if let Some(seat) = self.header().room.as_ref().and_then(|room| room.own) {
            self.runner.give_up(seat);
            self.after_change();
        }
    }

    pub(super) fn advance_apart(&mut self, wanted: Duration) {
        let Some(batcher) = self.runner.recorder.batcher() else { return };
        // To go on at the very limit would stutter.
        let is_waiting = self.waits_for.is_some()
            && self.lead().is_some_and(|(_, lead)| lead > LONGEST_LEAD / 2);
        let reached =
            if is_waiting { batcher.clock() } else { wanted.min(batcher.horizon(self.state())) };
        self.runner.advance_to(reached);
        let at_limit = self.lead().filter(|&(_, lead)| is_waiting || lead >= LONGEST_LEAD);
        self.waits_for = at_limit.map(|(seat, _)| seat);
        if reached < wanted {
            self.runner.recorder.checkpoint();
            self.clock = Clock::Running { since: self.now, from: self.runner.recorder.clock() };
        }
    }

    /// Over the slowest seat at another machine, while one here is still playing.
    fn lead(&self) -> Option<(Seat, Duration)> {
        let batcher = self.runner.recorder.batcher().filter(|it| it.seats().next().is_some())?;
        let slowest = batcher.slowest(self.state())?;
        Some((slowest, batcher.clock().saturating_sub(self.state().game(slowest).clock())))
    }
}
