//! The records of the games that are played in this run.
//!
//! Each line is written at once, but nothing here waits for the disk or for a retry: the saver takes
//! each batch of syncs, hands back its outcome, and says when to try again.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::Games;
use crate::store::record::{Check, GameId, LoadedRecord, MOST_MEBIBYTES, RecordFile};
use crate::store::{Fault, Problem, SyncBatch};

/// What has happened to the records.
#[derive(Debug, PartialEq)]
pub enum RecordEvent {
    Problem(Problem),
    /// A record was closed, moved or deleted, so lists of games are out of date.
    ListChanged,
    /// An unfinished game made way for another.
    SetAside,
}

pub struct Records {
    games: Games,
    /// Of the game in progress.
    file: Option<RecordFile>,
    /// Records that are closed, and have yet to reach the disk.
    closed: Vec<RecordFile>,
    /// A record moves when something else takes its place.
    paths: HashMap<GameId, PathBuf>,
    /// The present game, or else the last.
    latest: Option<GameId>,
    /// The first failure, until a sync has worked for everything.
    failure: Option<Problem>,
    events: Vec<RecordEvent>,
}

/// What is known.
impl Records {
    pub fn new(games: Games) -> Self {
        Self {
            games,
            file: None,
            closed: Vec::new(),
            paths: HashMap::new(),
            latest: None,
            failure: None,
            events: Vec::new(),
        }
    }

    pub fn games(&self) -> &Games {
        &self.games
    }

    pub fn path_of(&self, game: GameId) -> Option<&Path> {
        self.paths.get(&game).map(PathBuf::as_path)
    }

    /// For a game of an earlier run.
    pub fn note_path(&mut self, game: GameId, path: &Path) {
        self.paths.insert(game, path.to_owned());
    }

    /// Where the present or last game is kept.
    pub fn latest_path(&self) -> Option<&Path> {
        self.path_of(self.latest?)
    }

    /// The same, unless the file lacks some of the game.
    pub fn whole_path(&self) -> Option<&Path> {
        let path = self.latest_path()?;
        let lacks_some = self.files().any(|file| file.path() == path && !file.is_written());
        if lacks_some { None } else { Some(path) }
    }

    pub fn report(&mut self, problem: Problem) {
        self.events.push(RecordEvent::Problem(problem));
    }

    pub fn take_events(&mut self) -> Vec<RecordEvent> {
        std::mem::take(&mut self.events)
    }

    /// Whether the disk has everything.
    pub fn is_saved(&self) -> bool {
        self.files().all(|file| file.is_synced() && !file.is_full())
    }

    /// Whether a save has failed, and a fresh try fails too.
    pub fn has_unsaved(&self) -> bool {
        self.files().any(|file| file.is_full() || (self.failure.is_some() && !file.can_be_saved()))
    }

    pub fn failure(&self) -> Option<&Problem> {
        self.failure.as_ref()
    }

    /// Whether the game in progress is written to this file.
    pub fn is_in_use(&self, path: &Path) -> bool {
        self.file.as_ref().is_some_and(|file| file.path() == path)
    }

    fn files(&self) -> impl Iterator<Item = &RecordFile> {
        self.file.iter().chain(&self.closed)
    }

    fn files_mut(&mut self) -> impl Iterator<Item = &mut RecordFile> {
        self.file.iter_mut().chain(&mut self.closed)
    }
}

/// Opening and closing records.
impl Records {
    /// The record at `path` with the file to go on in, if its game is unfinished and free.
    pub fn reopen(&mut self, path: &Path) -> Result<Option<(LoadedRecord, RecordFile)>, Problem> {
        // Play must not go on from a file that lacks the game's last pieces.
        for file in &mut self.closed {
            if file.path() == path && !file.is_written() {
                file.save(Check::Thorough)?;
                file.unlock();
            }
        }
        let (loaded, file) = RecordFile::reopen(path)?;
        self.events.extend(loaded.damage(path).map(RecordEvent::Problem));
        let Some(mut file) = file else { return Ok(None) };
        if let Some(index) = self.closed.iter().position(|closed| closed.path() == file.path()) {
            file.inherit_from(&self.closed.remove(index));
        }
        Ok(Some((loaded, file)))
    }

    pub fn adopt(&mut self, game: GameId, mut file: RecordFile, lines: &[u8]) {
        self.set_aside();
        file.push(lines);
        if file.is_full() {
            self.report_full(file.path());
        }
        self.paths.insert(game, file.path().to_owned());
        self.latest = Some(game);
        self.file = Some(file);
        self.write(&[], Check::Quick);
        self.note_played();
    }

    pub fn note_played(&self) {
        if let Some(path) = self.latest_path() {
            self.games.note_played_last(path);
        }
    }

    /// Lets go of a record whose game has not ended.
    pub fn set_aside(&mut self) {
        if self.file.is_some() {
            self.close();
            self.events.push(RecordEvent::SetAside);
        }
    }

    /// Lets go of the present record.
    pub fn close(&mut self) {
        if let Some(file) = self.file.take() {
            self.close_file(file);
        }
    }

    /// Writes what a record lacks, and lets go of it.
    pub fn close_file(&mut self, mut file: RecordFile) {
        file.sync_seldom(false);
        self.save_closed(&mut file);
        if !file.is_synced() {
            self.closed.push(file);
        }
        self.events.push(RecordEvent::ListChanged);
    }

    pub fn discard(&mut self) {
        let Some(mut file) = self.file.take() else { return };
        file.discard();
        self.paths.retain(|_, path| path != file.path());
        self.games.forget_played_last();
        self.events.push(RecordEvent::ListChanged);
        self.stop_failing_if_synced();
    }

    pub fn delete(&mut self, path: &Path) -> Result<(), Problem> {
        for file in self.closed.iter_mut().filter(|file| file.path() == path) {
            file.unlock();
        }
        Games::delete(path)?;
        self.closed.retain(|file| file.path() != path);
        self.paths.retain(|_, known| known != path);
        self.events.push(RecordEvent::ListChanged);
        self.stop_failing_if_synced();
        Ok(())
    }
}

/// Writing and syncing.
impl Records {
    pub fn write(&mut self, lines: &[u8], check: Check) {
        let Some(mut file) = self.file.take() else { return };
        let was_full = file.is_full();
        file.push(lines);
        if file.is_full() && !was_full {
            self.report_full(file.path());
        }
        self.save(&mut file, check);
        self.file = Some(file);
    }

    /// Writes the present record again, if something has been done to its file.
    pub fn mend(&mut self) {
        if self.file.as_ref().is_some_and(RecordFile::is_touched) {
            self.write(&[], Check::Quick);
        }
    }

    /// What waits for a sync. Unless that is nothing, `finish_sync` must come before the next call.
    pub fn start_sync(&mut self) -> SyncBatch {
        let mut batch = SyncBatch::default();
        for file in self.files_mut() {
            file.start_sync(&mut batch);
        }
        batch
    }

    pub fn finish_sync(&mut self, outcome: Result<(), Problem>) {
        for file in self.files_mut() {
            file.finish_sync(outcome.is_ok());
        }
        self.closed.retain(|file| !file.is_synced());
        match outcome {
            Ok(()) => self.stop_failing_if_synced(),
            // Its record may have been discarded meanwhile.
            Err(_) if self.files().all(RecordFile::is_synced) => {}
            Err(problem) => self.fail(problem),
        }
    }

    /// Lets go of every file, saved or not.
    pub fn release(&mut self) {
        self.file = None;
        self.closed.clear();
    }

    /// Tries again whatever the disk has refused.
    pub fn write_all(&mut self) {
        for mut file in std::mem::take(&mut self.closed) {
            if !file.awaits_sync() {
                self.save_closed(&mut file);
            }
            self.closed.push(file);
        }
        self.write(&[], Check::Thorough);
    }

    fn save_closed(&mut self, file: &mut RecordFile) {
        self.save(file, Check::Thorough);
        if file.is_written() {
            file.unlock();
        }
    }

    fn save(&mut self, file: &mut RecordFile, check: Check) {
        let old_path = file.path().to_owned();
        let was_written_before = file.has_been_opened();
        let outcome = file.save(check);
        let is_latest = self.latest_path() == Some(&old_path);
        if file.path() != old_path {
            for path in self.paths.values_mut().filter(|path| **path == old_path) {
                *path = file.path().to_owned();
            }
            if was_written_before {
                let moved = Fault::Displaced { to: file.path().to_owned() };
                self.report(moved.of(&old_path));
            }
        }
        match outcome {
            Err(problem) => self.fail(problem),
            Ok(()) if file.take_newly_opened() => {
                if is_latest {
                    self.note_played();
                }
                if was_written_before {
                    self.events.push(RecordEvent::ListChanged);
                }
            }
            Ok(()) => {}
        }
    }

    fn fail(&mut self, problem: Problem) {
        self.failure.get_or_insert(problem);
    }

    fn stop_failing_if_synced(&mut self) {
        if self.files().all(RecordFile::is_synced) && self.failure.take().is_some() {
            self.events.push(RecordEvent::ListChanged);
        }
    }

    fn report_full(&mut self, path: &Path) {
        let fault = Fault::RecordFull { mebibytes: MOST_MEBIBYTES };
        self.report(fault.of(path));
    }
}
