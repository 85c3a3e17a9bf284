//! Keeps each game's record on disk, and tries again for as long as the disk refuses.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::fresh_seed;
use crate::store::record::{Header, Reading, RecordFile};
use crate::store::{Games, Problem};

const RETRY: Duration = Duration::from_secs(5);

/// What has happened to the records.
#[derive(Debug, PartialEq)]
pub enum News {
    Problem(Problem),
    /// All that the disk had refused is saved.
    CaughtUp,
    /// A record was put away, so lists of games are out of date.
    Shelved,
    /// An unfinished game made way for another.
    SetAside,
}

pub struct Keeper {
    games: Games,
    file: Option<RecordFile>,
    /// Still known once the file is put away.
    path: Option<PathBuf>,
    /// Records that were put away while the disk refused them.
    unsaved: Vec<RecordFile>,
    retry_at: Option<Duration>,
    news: Vec<News>,
}

impl Keeper {
    pub fn new(games: Games) -> Self {
        Self {
            games,
            file: None,
            path: None,
            unsaved: Vec::new(),
            retry_at: None,
            news: Vec::new(),
        }
    }

    pub fn games(&self) -> &Games {
        &self.games
    }

    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    pub fn take_news(&mut self) -> Vec<News> {
        std::mem::take(&mut self.news)
    }

    pub fn deadline(&self) -> Option<Duration> {
        self.retry_at
    }

    pub fn new_file(&self, header: &Header) -> RecordFile {
        RecordFile::new(self.games.path_for(header, fresh_seed()))
    }

    /// The record at `path` with the file to go on in, if its game is unfinished and free.
    pub fn reopen(&mut self, path: &Path) -> Result<Option<(Reading, RecordFile)>, Problem> {
        let (reading, file) = self.games.reopen(path, fresh_seed())?;
        self.news.extend(reading.damage(path).map(News::Problem));
        Ok(file.map(|file| (reading, file)))
    }

    pub fn adopt(&mut self, file: RecordFile, lines: &[u8], now: Duration) {
        if self.file.is_some() {
            self.shelve();
            self.news.push(News::SetAside);
        }
        self.path = Some(file.path().to_owned());
        self.file = Some(file);
        self.write(lines, false, now);
        self.note_played();
    }

    pub fn note_played(&self) {
        self.path.iter().for_each(|path| self.games.note_played_last(path));
    }

    pub fn write(&mut self, lines: &[u8], sync_now: bool, now: Duration) {
        self.file.iter_mut().for_each(|file| file.push(lines));
        let mut failure = self.file.as_mut().and_then(|file| file.save(sync_now).err());
        self.unsaved
            .retain_mut(|file| file.save(true).map_err(|problem| failure = Some(problem)).is_err());
        let was_failing =
            std::mem::replace(&mut self.retry_at, failure.as_ref().map(|_| now + RETRY)).is_some();
        match failure {
            Some(problem) if !was_failing => self.news.push(News::Problem(problem)),
            None if was_failing => {
                self.news.extend([News::CaughtUp, News::Shelved]);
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
    pub fn shelve(&mut self) {
        let Some(file) = self.file.take() else { return };
        if self.retry_at.is_some() {
            self.unsaved.push(file);
        }
        self.news.push(News::Shelved);
    }

    pub fn discard(&mut self) {
        let Some(file) = self.file.take() else { return };
        file.discard();
        self.path = None;
        self.games.forget_played_last();
        self.news.push(News::Shelved);
    }

    pub fn delete(&mut self, path: &Path) -> Result<(), Problem> {
        Games::delete(path)?;
        self.path.take_if(|own| own == path);
        self.news.push(News::Shelved);
        Ok(())
    }

    /// Waits for the disk.
    pub fn finish(&mut self) {
        self.file.take().into_iter().chain(self.unsaved.drain(..)).for_each(RecordFile::finish);
    }
}
