//! How the game on screen is being played: its finesse faults, its figures and its times.

use super::Session;
use crate::engine::Seat;
use crate::play::LastFault;
use crate::store::options::FinesseHelp;
use crate::store::record::Counts;

impl Session {
    /// Whether the faults made in this seat are shown: only to a person, in a game in progress.
    pub fn shows_faults(&self, seat: Seat) -> bool {
        self.options.finesse != FinesseHelp::Off
            && self.status().is_in_progress()
            && self.shown().is_some_and(|shown| shown.header.players().computer_at(seat).is_none())
    }

    pub fn counts(&self, seat: Seat) -> Option<Counts> {
        let keys = match (self.playback(), self.live_on_screen()) {
            (Some(playback), _) => playback.replay().keys(seat),
            (None, live) => live.and_then(|live| live.runner.recorder.keys(seat)),
        };
        Some(Counts::of(self.shown()?.state.game(seat), keys))
    }

    /// Of the player's own game, in milliseconds.
    pub fn piece_times(&self) -> &[u32] {
        let times = self.live_on_screen().and_then(|live| {
            live.runner.recorder.presses().times(live.header().players().own_seat())
        });
        times.map_or(&[], |times| &times.each)
    }

    pub fn shown_fault(&self, seat: Seat) -> Option<LastFault> {
        if self.shows_faults(seat) { self.live.as_ref()?.runner.last_fault(seat) } else { None }
    }
}
