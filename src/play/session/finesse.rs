//! Finesse faults as they happen.

use super::Session;
use crate::engine::Seat;
use crate::play::LastFault;
use crate::store::options::FinesseHelp;

impl Session {
    /// Whether the faults made in this seat are shown: only to a person, in a game in progress.
    pub fn shows_faults(&self, seat: Seat) -> bool {
        self.options.finesse != FinesseHelp::Off
            && self.status().is_in_progress()
            && self.shown().is_some_and(|shown| shown.header.players().computer_at(seat).is_none())
    }

    pub fn shown_fault(&self, seat: Seat) -> Option<LastFault> {
        if self.shows_faults(seat) { self.live.as_ref()?.runner.last_fault(seat) } else { None }
    }
}
