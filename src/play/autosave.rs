//! Keeps each game's record on disk, and tries again for as long as the disk refuses.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::seed::random_seed;
use crate::store::record::{Header, LoadedRecord, RecordFile};
use crate::store::{Games, Problem};

const RETRY: Duration = Duration::from_secs(5);

/// What has happened to the records.
#[derive(Debug, PartialEq)]
pub enum SaveEvent {
    Problem(Problem),
    /// All that the disk had refused is saved.
    CaughtUp,
    /// A record was closed or deleted, so lists of games are out of date.
    ListChanged,
    /// An unfinished game made way for another.
    SetAside,
}

pub struct Autosave {
    games: Games,
    file: Option<RecordFile>,
    /// Still known once the file is closed.
    path: Option<PathBuf>,
    /// Records that were closed while the disk refused them.
    unsaved: Vec<RecordFile>,
    retry_at: Option<Duration>,
    events: Vec<SaveEvent>,
}

impl Autosave {
    pub fn new(games: Games) -> Self {
        Self {
            games,
            file: None,
            path: None,
            unsaved: Vec::new(),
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

    pub fn take_events(&mut self) -> Vec<SaveEvent> {
        std::mem::take(&mut self.events)
    }

    /// Whether the disk has taken everything.
    pub fn is_saved(&self) -> bool {
        self.retry_at.is_none()
    }

    pub fn deadline(&self) -> Option<Duration> {
        self.retry_at
    }

    pub fn new_file(&self, header: &Header) -> RecordFile {
        RecordFile::new(self.games.path_for(header, random_seed()))
    }

    /// The record at `path` with the file to go on in, if its game is unfinished and free.
    pub fn reopen(&mut self, path: &Path) -> Result<Option<(LoadedRecord, RecordFile)>, Problem> {
        let (loaded, file) = self.games.reopen(path, random_seed())?;
        self.events.extend(loaded.damage(path).map(SaveEvent::Problem));
        Ok(file.map(|file| (loaded, file)))
    }

    pub fn adopt(&mut self, file: RecordFile, lines: &[u8], now: Duration) {
        if self.file.is_some() {
            self.close();
            self.events.push(SaveEvent::SetAside);
        }
        self.path = Some(file.path().to_owned());
        self.file = Some(file);
        self.write(lines, false, now);
        self.note_played();
    }

    pub fn note_played(&self) {
        if let Some(path) = &self.path {
            self.games.note_played_last(path);
        }
    }

    pub fn write(&mut self, lines: &[u8], sync_now: bool, now: Duration) {
        let mut failure = None;
        if let Some(file) = &mut self.file {
            file.push(lines);
            failure = file.save(sync_now).err();
        }
        for mut file in std::mem::take(&mut self.unsaved) {
            if let Err(problem) = file.save(true) {
                failure = Some(problem);
                self.unsaved.push(file);
            }
        }
        let was_failing = !self.is_saved();
        self.retry_at = failure.is_some().then(|| now + RETRY);
        match failure {
            Some(problem) if !was_failing => self.events.push(SaveEvent::Problem(problem)),
            None if was_failing => {
                self.events.extend([SaveEvent::CaughtUp, SaveEvent::ListChanged]);
                self.note_played();
            }
            _ => {}
        }
    }

    pub fn retry_if_due(&mut self, now: Duration) {
        if self.retry_at.is_some_and(|due| due <= now) {
            self.write(&[], true, now);
        }
    }

    /// Lets go of the present record.
    pub fn close(&mut self) {
        let Some(file) = self.file.take() else { return };
        if !self.is_saved() {
            self.unsaved.push(file);
        }
        self.events.push(SaveEvent::ListChanged);
    }

    pub fn discard(&mut self) {
        let Some(file) = self.file.take() else { return };
        file.discard();
        self.path = None;
        self.games.forget_played_last();
        self.events.push(SaveEvent::ListChanged);
    }

    pub fn delete(&mut self, path: &Path) -> Result<(), Problem> {
        Games::delete(path)?;
        if self.path() == Some(path) {
            self.path = None;
        }
        self.events.push(SaveEvent::ListChanged);
        Ok(())
    }

    /// Waits for the disk.
    pub fn finish(&mut self) {
        self.unsaved.extend(self.file.take());
        for file in self.unsaved.drain(..) {
            file.finish();
        }
    }
}
