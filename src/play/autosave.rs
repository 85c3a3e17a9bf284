//! Keeps each game's record on disk, and tries again for as long as the disk refuses.
//!
//! It writes at once, but never waits for the disk: its owner takes each batch of syncs, runs it
//! in the background, and hands back the outcome.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::seed::random_seed;
use crate::store::record::{Check, Header, LoadedRecord, MOST_MEBIBYTES, RecordFile};
use crate::store::{Fault, Games, Problem, SyncBatch};

/// How long a failed save waits for its next try.
pub const RETRY: Duration = Duration::from_secs(5);

/// What has happened to the records.
#[derive(Debug, PartialEq)]
pub enum SaveEvent {
    Problem(Problem),
    /// Saving has begun to fail.
    Failed(Problem),
    /// All that the disk had refused is synced.
    CaughtUp,
    /// All that the disk had refused is discarded or deleted.
    NothingLeft,
    /// A record was closed, moved or deleted, so lists of games are out of date.
    ListChanged,
    /// An unfinished game made way for another.
    SetAside,
}

pub struct Autosave {
    games: Games,
    file: Option<RecordFile>,
    /// Still known once the file is closed.
    path: Option<PathBuf>,
    /// Records that are closed, and have yet to reach the disk.
    closed: Vec<RecordFile>,
    /// From a failure until a sync has worked for everything.
    is_failing: bool,
    retry_at: Option<Duration>,
    events: Vec<SaveEvent>,
}

/// What is known.
impl Autosave {
    pub fn new(games: Games) -> Self {
        Self {
            games,
            file: None,
            path: None,
            closed: Vec::new(),
            is_failing: false,
            retry_at: None,
            events: Vec::new(),
        }
    }

    pub fn games(&self) -> &Games {
        &self.games
    }

    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// The same, unless the file lacks some of the game.
    pub fn whole_path(&self) -> Option<&Path> {
        let path = self.path()?;
        let lacks_some = self.files().any(|file| file.path() == path && !file.is_written());
        if lacks_some { None } else { Some(path) }
    }

    pub fn take_events(&mut self) -> Vec<SaveEvent> {
        std::mem::take(&mut self.events)
    }

    /// Whether the disk has everything.
    pub fn is_saved(&self) -> bool {
        self.files().all(|file| file.is_synced() && !file.is_full())
    }

    /// Whether a save has failed, and a fresh try fails too.
    pub fn has_unsaved(&self) -> bool {
        self.files().any(|file| file.is_full() || (self.is_failing && !file.can_be_saved()))
    }

    pub fn deadline(&self) -> Option<Duration> {
        self.retry_at
    }

    fn files(&self) -> impl Iterator<Item = &RecordFile> {
        self.file.iter().chain(&self.closed)
    }

    fn files_mut(&mut self) -> impl Iterator<Item = &mut RecordFile> {
        self.file.iter_mut().chain(&mut self.closed)
    }
}

/// Opening and closing records.
impl Autosave {
    pub fn new_file(&self, header: &Header) -> RecordFile {
        RecordFile::new(self.games.path_for(header, random_seed()))
    }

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
        self.events.extend(loaded.damage(path).map(SaveEvent::Problem));
        let Some(mut file) = file else { return Ok(None) };
        if let Some(index) = self.closed.iter().position(|closed| closed.path() == file.path()) {
            file.take_over_from(&self.closed.remove(index));
        }
        Ok(Some((loaded, file)))
    }

    pub fn adopt(&mut self, mut file: RecordFile, lines: &[u8], now: Duration) {
        if self.file.is_some() {
            self.close(now);
            self.events.push(SaveEvent::SetAside);
        }
        file.push(lines);
        if file.is_full() {
            self.report_full(file.path());
        }
        self.path = Some(file.path().to_owned());
        self.file = Some(file);
        self.write(&[], Check::Quick, now);
        self.note_played();
    }

    pub fn note_played(&self) {
        if let Some(path) = &self.path {
            self.games.note_played_last(path);
        }
    }

    /// Lets go of the present record.
    pub fn close(&mut self, now: Duration) {
        let Some(mut file) = self.file.take() else { return };
        self.save_closed(&mut file, now);
        if !file.is_synced() {
            self.closed.push(file);
        }
        self.events.push(SaveEvent::ListChanged);
    }

    pub fn discard(&mut self) {
        let Some(mut file) = self.file.take() else { return };
        file.discard();
        self.path = None;
        self.games.forget_played_last();
        self.events.push(SaveEvent::ListChanged);
        self.stop_failing_if_synced(SaveEvent::NothingLeft);
    }

    pub fn delete(&mut self, path: &Path) -> Result<(), Problem> {
        for file in self.closed.iter_mut().filter(|file| file.path() == path) {
            file.unlock();
        }
        Games::delete(path)?;
        self.closed.retain(|file| file.path() != path);
        if self.path() == Some(path) {
            self.path = None;
        }
        self.events.push(SaveEvent::ListChanged);
        self.stop_failing_if_synced(SaveEvent::NothingLeft);
        Ok(())
    }
}

/// Writing and syncing.
impl Autosave {
    pub fn write(&mut self, lines: &[u8], check: Check, now: Duration) {
        let Some(mut file) = self.file.take() else { return };
        let was_full = file.is_full();
        file.push(lines);
        if file.is_full() && !was_full {
            self.report_full(file.path());
        }
        self.save(&mut file, check, now);
        self.file = Some(file);
    }

    /// Writes the present record again, if something has been done to its file.
    pub fn mend(&mut self, now: Duration) {
        if self.file.as_ref().is_some_and(RecordFile::is_touched) {
            self.write(&[], Check::Quick, now);
        }
    }

    pub fn retry_if_due(&mut self, now: Duration) {
        if self.retry_at.is_some_and(|due| due <= now) {
            self.retry_at = None;
            self.write_all(now);
        }
    }

    /// What waits for a sync. `finish_sync` must come before the next call.
    pub fn start_sync(&mut self) -> Option<SyncBatch> {
        let mut batch = SyncBatch::default();
        for file in self.files_mut() {
            file.start_sync(&mut batch);
        }
        if batch.is_empty() { None } else { Some(batch) }
    }

    pub fn finish_sync(&mut self, outcome: Result<(), Problem>, now: Duration) {
        for file in self.files_mut() {
            file.finish_sync(outcome.is_ok());
        }
        self.closed.retain(|file| !file.is_synced());
        match outcome {
            Ok(()) => self.stop_failing_if_synced(SaveEvent::CaughtUp),
            // Its record may have been discarded meanwhile.
            Err(_) if self.files().all(RecordFile::is_synced) => {}
            Err(problem) => self.fail(problem, now),
        }
    }

    /// Tries everything once more, and waits for the disk.
    pub fn finish(&mut self, now: Duration) {
        self.write_all(now);
        if let Some(batch) = self.start_sync() {
            self.finish_sync(batch.run(), now);
        }
        self.file = None;
        self.closed.clear();
    }

    fn write_all(&mut self, now: Duration) {
        for mut file in std::mem::take(&mut self.closed) {
            if !file.awaits_sync() {
                self.save_closed(&mut file, now);
            }
            self.closed.push(file);
        }
        self.write(&[], Check::Thorough, now);
    }

    fn save_closed(&mut self, file: &mut RecordFile, now: Duration) {
        self.save(file, Check::Thorough, now);
        if file.is_written() {
            file.unlock();
        }
    }

    fn save(&mut self, file: &mut RecordFile, check: Check, now: Duration) {
        let old_path = file.path().to_owned();
        let was_written_before = file.has_been_opened();
        let outcome = file.save(check);
        let is_latest = self.path() == Some(&old_path);
        if file.path() != old_path {
            if is_latest {
                self.path = Some(file.path().to_owned());
            }
            if was_written_before {
                let moved = Fault::Displaced { to: file.path().to_owned() };
                self.events.push(SaveEvent::Problem(moved.of(&old_path)));
            }
        }
        match outcome {
            Err(problem) => self.fail(problem, now),
            Ok(()) if file.take_newly_opened() => {
                if is_latest {
                    self.note_played();
                }
                if was_written_before {
                    self.events.push(SaveEvent::ListChanged);
                }
            }
            Ok(()) => {}
        }
    }

    fn fail(&mut self, problem: Problem, now: Duration) {
        if !self.is_failing {
            self.is_failing = true;
            self.events.push(SaveEvent::Failed(problem));
        }
        self.retry_at.get_or_insert(now + RETRY);
    }

    fn stop_failing_if_synced(&mut self, event: SaveEvent) {
        if self.is_failing && self.files().all(RecordFile::is_synced) {
            self.is_failing = false;
            self.retry_at = None;
            self.events.extend([event, SaveEvent::ListChanged]);
        }
    }

    fn report_full(&mut self, path: &Path) {
        let fault = Fault::RecordFull { mebibytes: MOST_MEBIBYTES };
        self.events.push(SaveEvent::Problem(fault.of(path)));
    }
}
