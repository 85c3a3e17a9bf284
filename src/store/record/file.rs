//! A record that is being played.
//!
//! All of its bytes stay in memory, so whatever happens to its file, it can be written again:
//! under the same name if that destroys nothing, and otherwise as `NAME-2`, `NAME-3` and so on.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::open_file::OpenFile;
use super::reader::{self, LoadedRecord, MOST_MEBIBYTES};
use crate::store::sync::SyncBatch;
use crate::store::{Fault, Problem, files};

/// A few seconds of play.
const SLACK_IN_A_ROOM: usize = 4096;
const MOST_BYTES: usize = (MOST_MEBIBYTES as usize) << 20;

/// How closely a save looks for what others have done to the file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Check {
    /// By its size and times, which is cheap enough for every piece.
    Quick,
    /// By its content too. Whatever a failed sync has left in doubt is written again.
    Thorough,
}

pub struct RecordFile {
    path: PathBuf,
    /// The name that further files are numbered after.
    first_path: PathBuf,
    bytes: Vec<u8>,
    /// Whether lines were left out, because no reader would take a larger file.
    is_full: bool,
    open: Option<OpenFile>,
    has_failed_sync: bool,
    has_been_opened: bool,
    is_newly_opened: bool,
    /// So many bytes may wait for a sync while the game goes on.
    slack: usize,
}

impl RecordFile {
    /// The file is created by the first `save`.
    pub fn new(path: PathBuf) -> Self {
        Self {
            first_path: path.clone(),
            path,
            bytes: Vec::new(),
            is_full: false,
            open: None,
            has_failed_sync: false,
            has_been_opened: false,
            is_newly_opened: false,
            slack: 0,
        }
    }

    /// Reads a record in order to play on. A finished one comes without a file.
    ///
    /// Play goes on in the same file, less any torn tail. Where that would harm the file or
    /// cannot be done, it goes on in a copy of the valid beginning, which is made only once.
    pub fn reopen(path: &Path) -> Result<(LoadedRecord, Option<Self>), Problem> {
        let open = OpenFile::reopen(path).map_err(|fault| fault.of(path))?;
        let mut loaded = reader::read(path)?;
        if loaded.record.ending.is_some() {
            return Ok((loaded, None));
        }
        let mut valid = std::mem::take(&mut loaded.valid_bytes);
        let mut file = Self::new(path.to_owned());
        if let Some(mut open) = open
            && loaded.can_append
            && open.cut_to(valid.len()).is_ok()
        {
            file.open = Some(open);
            file.has_been_opened = true;
        } else if let Some(copy) = find_copy(path, &valid) {
            return match Self::reopen(&copy)? {
                (_, None) => Err(Fault::EndedInCopy { copy }.of(path)),
                reopened => Ok(reopened),
            };
        } else {
            file.path = numbered(path, 2);
        }
        if !valid.ends_with(b"\n") {
            valid.push(b'\n');
        }
        match file.open {
            Some(_) => file.bytes = valid,
            None => file.push(&valid),
        }
        Ok((loaded, Some(file)))
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// For a round between machines, which has dozens of lines a second. The others have them too.
    pub fn sync_seldom(&mut self, is_seldom: bool) {
        self.slack = if is_seldom { SLACK_IN_A_ROOM } else { 0 };
    }

    /// Keeps as many whole lines as a record may have.
    pub fn push(&mut self, lines: &[u8]) {
        for line in lines.split_inclusive(|&byte| byte == b'\n') {
            self.is_full |= self.bytes.len() + line.len() > MOST_BYTES;
            if self.is_full {
                return;
            }
            self.bytes.extend(line);
        }
    }

    pub fn is_full(&self) -> bool {
        self.is_full
    }

    /// Whether the file has taken every byte.
    pub fn is_written(&self) -> bool {
        self.open.as_ref().is_some_and(|open| open.written() == self.bytes.len())
    }

    /// Whether the disk has, too.
    pub fn is_synced(&self) -> bool {
        self.open.as_ref().is_some_and(|open| open.synced() == self.bytes.len())
    }

    /// Whether only its sync is still to come.
    pub fn awaits_sync(&self) -> bool {
        self.is_written() && !self.has_failed_sync
    }

    /// Whether something has changed, moved or deleted the file since the last save.
    pub fn is_touched(&self) -> bool {
        self.open.as_ref().is_some_and(|open| !open.is_untouched(&self.path))
    }

    /// Whether it has ever had a file.
    pub fn has_been_opened(&self) -> bool {
        self.has_been_opened
    }

    /// What a failed sync left in doubt stays so when the game is opened again.
    pub fn inherit_from(&mut self, closed: &Self) {
        self.has_failed_sync = closed.has_failed_sync;
    }

    /// Whether a save has had to create or find the file since this was last asked.
    pub fn take_newly_opened(&mut self) -> bool {
        std::mem::take(&mut self.is_newly_opened)
    }

    /// Writes what the file lacks, and does not wait for the disk. It may change `path`.
    pub fn save(&mut self, check: Check) -> Result<(), Problem> {
        self.write(check).map_err(|error| Fault::unwritable(error).of(&self.path))
    }

    /// Whether a save would work now. A failed sync counts until another has worked.
    pub fn can_be_saved(&self) -> bool {
        if self.has_failed_sync {
            return false;
        }
        match &self.open {
            _ if self.is_written() => true,
            Some(open) if open.is_untouched(&self.path) => open.write_ahead(&self.bytes).1.is_ok(),
            _ => files::has_room_beside(&self.path, &self.bytes),
        }
    }

    pub fn start_sync(&mut self, batch: &mut SyncBatch) {
        if let Some(open) = &mut self.open
            && !self.has_failed_sync
            && (open.synced() == 0 || open.written() > open.synced() + self.slack)
        {
            open.start_sync(&self.path, batch);
        }
    }

    pub fn finish_sync(&mut self, has_worked: bool) {
        if let Some(open) = &mut self.open
            && open.finish_sync(has_worked)
        {
            self.has_failed_sync = !has_worked;
        }
    }

    /// Lets others have the game.
    pub fn unlock(&mut self) {
        if let Some(open) = &mut self.open {
            open.unlock();
        }
    }

    /// Deletes the file, unless it now holds something else.
    pub fn discard(&mut self) {
        if let Some(open) = self.open.take()
            && open.is_intact(&self.path, &self.bytes)
        {
            _ = fs::remove_file(&self.path);
        }
    }

    fn write(&mut self, check: Check) -> io::Result<()> {
        let mut open = match self.take_if_sound(check) {
            Some(open) => open,
            None => self.claim()?,
        };
        if self.has_failed_sync && check == Check::Thorough {
            open.forget_unsynced();
            self.has_failed_sync = false;
        }
        let outcome = open.write_rest(&self.bytes);
        self.open = Some(open);
        if outcome.is_err() && self.lacks_header() {
            self.discard();
        }
        outcome
    }

    fn take_if_sound(&mut self, check: Check) -> Option<OpenFile> {
        let open = self.open.take()?;
        let is_sound = open.is_untouched(&self.path)
            && (check == Check::Quick || open.is_intact(&self.path, &self.bytes));
        is_sound.then_some(open)
    }

    fn claim(&mut self) -> io::Result<OpenFile> {
        let mut number = 1;
        loop {
            if let Some(open) = OpenFile::claim(&self.path, &self.bytes)? {
                self.has_been_opened = true;
                self.is_newly_opened = true;
                return Ok(open);
            }
            number += 1;
            self.path = numbered(&self.first_path, number);
        }
    }

    /// Such a file would be listed as no record at all.
    fn lacks_header(&self) -> bool {
        let header = self.bytes.iter().take_while(|&&byte| byte != b'\n').count();
        fs::metadata(&self.path).is_ok_and(|metadata| metadata.len() < header as u64)
    }
}

/// `NAME-2.jsonl` for `NAME.jsonl`.
fn numbered(path: &Path, number: u64) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number}."));
    name.push(path.extension().unwrap_or_default());
    path.with_file_name(name)
}

/// The file in which the game at `path` has gone on already.
fn find_copy(path: &Path, valid: &[u8]) -> Option<PathBuf> {
    let is_copy = |copy: &PathBuf| {
        copy.is_file()
            && files::read(copy, MOST_MEBIBYTES).is_ok_and(|bytes| bytes.starts_with(valid))
    };
    (2..).map(|number| numbered(path, number)).take_while(|copy| copy.exists()).find(is_copy)
}
