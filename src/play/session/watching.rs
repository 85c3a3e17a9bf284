//! Watching a replay or the demo.

use super::{Session, Update};
use crate::engine::Seat;
use crate::play::{Seek, SpeedChange, Watched};

impl Session {
    /// Nothing comes in front of a round between machines, which would not wait.
    pub fn watch(&mut self, watched: Watched) {
        if self.is_in_round() {
            return;
        }
        self.pause();
        self.watched = Some(watched);
        self.updates.push(Update::Cut);
    }

    pub fn stop_watching(&mut self) -> Option<Watched> {
        let watched = self.watched.take()?;
        self.updates.push(Update::Cut);
        Some(watched)
    }

    /// From its end, a replay plays from the start.
    pub(super) fn set_watched_playing(&mut self, playing: bool) {
        if playing && self.playback().is_some_and(|playback| playback.replay().is_at_end()) {
            self.seek(Seek::Start);
        }
        if let Some(watched) = &mut self.watched {
            watched.set_playing(playing);
        }
    }

    pub fn seek(&mut self, to: Seek) {
        if let Some(Watched::Playback(playback)) = &mut self.watched {
            playback.seek(to);
            self.updates.push(Update::Cut);
        }
    }

    pub fn watch_from(&mut self, seat: Seat) {
        if let Some(Watched::Playback(playback)) = &mut self.watched {
            playback.watch_from(seat);
            self.updates.push(Update::Cut);
        }
    }

    pub fn toggle_mark(&mut self) {
        if let Some(Watched::Playback(playback)) = &mut self.watched {
            playback.toggle_mark();
        }
    }

    pub fn change_speed(&mut self, change: SpeedChange) {
        if let Some(Watched::Playback(playback)) = &mut self.watched {
            playback.change_speed(change);
        }
    }

    /// A replay is taken over paused, and a demo on the move.
    pub fn take_over_watched(&mut self, player: &str, seat: Seat) {
        match self.stop_watching() {
            Some(Watched::Playback(playback)) => {
                self.take_over(playback.replay().record(), playback.replay().at(), player, seat);
            }
            Some(Watched::Demo(demo)) => {
                if let Some(record) = demo.into_record() {
                    self.take_over(&record, record.end, player, seat);
                    self.resume();
                }
            }
            Some(Watched::Staged(..)) | None => {}
        }
    }
}
