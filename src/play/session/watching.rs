//! Watching a replay or the demo.

use super::{Session, Update};
use crate::engine::Seat;
use crate::play::{Screen, Seek, SpeedChange};

impl Session {
    pub fn watch(&mut self, screen: Screen) {
        self.pause();
        self.screen = Some(screen);
        self.updates.push(Update::Cut);
    }

    pub fn stop_watching(&mut self) -> Option<Screen> {
        let screen = self.screen.take()?;
        self.updates.push(Update::Cut);
        Some(screen)
    }

    /// From its end, a replay plays from the start.
    pub(super) fn set_screen_playing(&mut self, playing: bool) {
        if playing && self.playback().is_some_and(|playback| playback.replay().is_at_end()) {
            self.seek(Seek::Start);
        }
        if let Some(screen) = &mut self.screen {
            screen.set_playing(playing);
        }
    }

    pub fn seek(&mut self, to: Seek) {
        if let Some(Screen::Playback(playback)) = &mut self.screen {
            playback.seek(to);
            self.updates.push(Update::Cut);
        }
    }

    pub fn change_speed(&mut self, change: SpeedChange) {
        if let Some(Screen::Playback(playback)) = &mut self.screen {
            playback.change_speed(change);
        }
    }

    /// A replay is taken over paused, and a demo on the move.
    pub fn take_over_screen(&mut self, player: &str, seat: Seat) {
        match self.stop_watching() {
            Some(Screen::Playback(playback)) => {
                self.take_over(playback.replay().record(), playback.replay().at(), player, seat);
            }
            Some(Screen::Demo(demo)) => {
                if let Some(record) = demo.into_record() {
                    self.take_over(&record, record.end, player, seat);
                    self.resume();
                }
            }
            Some(Screen::Staged(..)) | None => {}
        }
    }
}
