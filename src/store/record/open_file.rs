//! One file on disk that holds a beginning of the record being played.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::sync::Arc;

use crate::store::lock::{Claim, RecordLock};
use crate::store::stamp::Stamp;
use crate::store::sync::SyncBatch;
use crate::store::{Fault, files};

pub struct OpenFile {
    file: Arc<File>,
    /// `None` once the game is closed, and only waits for its sync.
    lock: Option<RecordLock>,
    /// As our last write left it.
    stamp: Option<Stamp>,
    /// These count bytes from the start of the record.
    written: usize,
    synced: usize,
    syncing: Option<usize>,
}

impl OpenFile {
    /// Takes over whatever is at `path`, if that loses nothing: no file, or a beginning of
    /// `record`. `None` means that the name is taken.
    pub fn claim(path: &Path, record: &[u8]) -> io::Result<Option<Self>> {
        files::folder_of(path)?;
        let Ok(lock) = RecordLock::by_name(path) else { return Ok(None) };
        let file = match File::create_new(path) {
            Ok(file) => file,
            Err(error) if fs::symlink_metadata(path).is_err() => return Err(error),
            Err(_) => match open_existing(path) {
                Some(file) => file,
                None => return Ok(None),
            },
        };
        let Ok(mut open) = Self::new(file, lock) else { return Ok(None) };
        let Some(length) = length_of_beginning(&open.file, record) else { return Ok(None) };
        open.written = length;
        Ok(Some(open))
    }

    /// Locks a record that is about to be read. `None` means that it cannot be written.
    pub fn reopen(path: &Path) -> Result<Option<Self>, Fault> {
        let lock = RecordLock::by_name(path)?;
        open_existing(path).map(|file| Self::new(file, lock)).transpose()
    }

    fn new(file: File, mut lock: RecordLock) -> Result<Self, Fault> {
        let file = Arc::new(file);
        lock.guard(&file, Claim::Exclusive)?;
        let stamp = Stamp::of(&file);
        Ok(Self { file, lock: Some(lock), stamp, written: 0, synced: 0, syncing: None })
    }

    /// Drops a torn tail.
    pub fn cut_to(&mut self, length: usize) -> io::Result<()> {
        if self.file.metadata()?.len() > length as u64 {
            self.file.set_len(length as u64)?;
            self.stamp = Stamp::of(&self.file);
        }
        self.written = length;
        Ok(())
    }

    pub fn written(&self) -> usize {
        self.written
    }

    pub fn synced(&self) -> usize {
        self.synced
    }

    /// Whether it is still ours, still at `path`, and as we left it.
    pub fn is_untouched(&self, path: &Path) -> bool {
        self.lock.is_some() && self.stamp.is_some() && self.stamp == Stamp::at(path)
    }

    /// Reads the file at `path`, to see that it has what we wrote and nothing else.
    pub fn is_intact(&self, path: &Path, record: &[u8]) -> bool {
        let length = open_existing(path).and_then(|file| length_of_beginning(&file, record));
        length.is_some_and(|length| length >= self.written)
    }

    /// After a failure, the next call takes up at the same byte.
    pub fn write_rest(&mut self, record: &[u8]) -> io::Result<()> {
        if let Some(lock) = &mut self.lock {
            lock.renew();
        }
        let (taken, outcome) = self.write_ahead(record);
        if taken > 0 {
            self.written += taken;
            self.stamp = Stamp::of(&self.file);
        }
        outcome
    }

    /// Writes the rest without noting it, and returns how many bytes the file took.
    pub fn write_ahead(&self, record: &[u8]) -> (usize, io::Result<()>) {
        let mut file = &*self.file;
        if let Err(error) = file.seek(SeekFrom::Start(self.written as u64)) {
            return (0, Err(error));
        }
        let rest = &record[self.written..];
        let mut taken = 0;
        while taken < rest.len() {
            match file.write(&rest[taken..]) {
                Ok(0) => return (taken, Err(ErrorKind::WriteZero.into())),
                Ok(count) => taken += count,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return (taken, Err(error)),
            }
        }
        (taken, Ok(()))
    }

    /// After a failed sync the system may drop the data, and call the next sync a success.
    pub fn forget_unsynced(&mut self) {
        self.written = self.synced;
        self.syncing = None;
    }

    pub fn start_sync(&mut self, path: &Path, batch: &mut SyncBatch) {
        if self.synced < self.written {
            batch.add(&self.file, path, self.synced == 0);
            self.syncing = Some(self.written);
        }
    }

    /// Returns whether this file was in the batch.
    pub fn finish_sync(&mut self, has_worked: bool) -> bool {
        let Some(length) = self.syncing.take() else { return false };
        if has_worked {
            self.synced = length;
        }
        true
    }

    pub fn unlock(&mut self) {
        self.lock = None;
    }
}

/// Only a plain file: opening a pipe could wait for ever.
fn open_existing(path: &Path) -> Option<File> {
    if !path.is_file() {
        return None;
    }
    File::options().read(true).write(true).open(path).ok()
}

/// The file's length, if all of it is a beginning of `record`.
fn length_of_beginning(file: &File, record: &[u8]) -> Option<usize> {
    let mut found = Vec::new();
    file.take(record.len() as u64 + 1).read_to_end(&mut found).ok()?;
    record.starts_with(&found).then_some(found.len())
}
