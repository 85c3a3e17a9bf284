//! The records on disk.

use std::path::Path;

use super::Session;
use crate::play::{SaveEvent, Status};
use crate::store::{Games, Problem, SyncBatch};

impl Session {
    /// Where the player's present or last game is kept.
    pub fn record_path(&self) -> Option<&Path> {
        self.autosave.path()
    }

    /// The same, unless the disk has refused some of it.
    pub fn whole_record_path(&self) -> Option<&Path> {
        self.autosave.whole_path()
    }

    /// Whether the disk has every record.
    pub fn is_saved(&self) -> bool {
        self.autosave.is_saved()
    }

    /// Whether a save has failed, and a fresh try fails too.
    pub fn has_unsaved(&self) -> bool {
        self.autosave.has_unsaved()
    }

    /// What waits for a sync. Its outcome must go to `finish_sync` before the next call.
    pub fn start_sync(&mut self) -> Option<SyncBatch> {
        self.autosave.start_sync()
    }

    pub fn finish_sync(&mut self, outcome: Result<(), Problem>) {
        self.autosave.finish_sync(outcome, self.now);
    }

    /// Whether this is the record of the player's unfinished game.
    pub fn is_playing_from(&self, path: &Path) -> bool {
        self.record_path() == Some(path)
            && self.live.as_ref().is_some_and(|live| live.status() != Status::Over)
    }

    pub fn games(&self) -> &Games {
        self.autosave.games()
    }

    pub fn take_save_events(&mut self) -> Vec<SaveEvent> {
        self.autosave.take_events()
    }

    /// A result on screen goes with its record, or it would claim a place that it has lost.
    pub fn delete_record(&mut self, path: &Path) -> Result<(), Problem> {
        let is_shown = self.record_path() == Some(path) && self.status() == Status::Over;
        self.autosave.delete(path)?;
        if is_shown {
            self.dismiss_result();
        }
        Ok(())
    }

    /// Saves the game as it stands, and waits for the disk.
    pub fn shut_down(&mut self) {
        self.pause();
        self.autosave.finish(self.now);
    }
}
