//! Naming, reopening, deleting and exporting the files in the folder of records.

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::named::Named;
use crate::store::record::{self, Header, LoadedRecord, RecordFile, SideLock};
use crate::store::{Fault, Folders, Problem, files};

pub const EXTENSION: &str = "jsonl";

#[derive(Clone)]
pub struct Games {
    pub(super) folders: Folders,
}

impl Games {
    pub fn new(folders: &Folders) -> Self {
        Self { folders: folders.clone() }
    }

    /// `unique` keeps apart the games that start in the same second.
    pub fn path_for(&self, header: &Header, unique: u64) -> PathBuf {
        let date = header.date.strftime("%Y%m%d-%H%M%S");
        let mode = header.setup().mode.name();
        self.folders.games().join(format!("{date}-{mode}-{:08x}.{EXTENSION}", unique as u32))
    }

    /// Reads a record in order to play on. A finished one comes without a file.
    pub fn reopen(
        &self,
        path: &Path,
        unique: u64,
    ) -> Result<(LoadedRecord, Option<RecordFile>), Problem> {
        let lock = lock_record(path)?;
        let mut loaded = record::read(path)?;
        if loaded.record.ending.is_some() {
            return Ok((loaded, None));
        }
        let spare = self.path_for(&loaded.record.header, unique);
        let file = RecordFile::after(&mut loaded, path, lock, spare);
        Ok((loaded, Some(file)))
    }

    /// A failure is ignored, because `played_last` falls back on the newest file.
    pub fn note_played_last(&self, path: &Path) {
        _ = fs::write(
            self.folders.last_game(),
            path.file_name().unwrap_or_default().as_encoded_bytes(),
        );
    }

    /// For when the game played last has left no file.
    pub fn forget_played_last(&self) {
        if self.paths().is_ok_and(|mut paths| paths.next().is_none()) {
            _ = fs::remove_file(self.folders.last_game());
        }
    }

    pub fn played_last(&self) -> Option<PathBuf> {
        if let Some(noted) = self.noted_path() {
            return noted.is_file().then_some(noted);
        }
        let newest = self.newest_path()?;
        self.note_played_last(&newest);
        Some(newest)
    }

    fn noted_path(&self) -> Option<PathBuf> {
        let bytes = files::read(&self.folders.last_game(), 1).ok()?;
        let note = String::from_utf8(bytes).ok()?;
        let name = Path::new(note.trim()).file_name()?;
        Some(self.folders.games().join(name))
    }

    fn newest_path(&self) -> Option<PathBuf> {
        let records = self.paths().ok()?.filter(|path| path.is_file());
        records.max_by_key(|path| fs::metadata(path).ok()?.modified().ok())
    }

    pub fn delete(path: &Path) -> Result<(), Problem> {
        let _lock = lock_record(path)?;
        fs::remove_file(path).map_err(|error| Fault::Undeletable(error.into()).of(path))
    }

    pub fn export(path: &Path, to: &Path) -> Result<(), Problem> {
        // Replacing a record with itself would leave a running game writing to a deleted file.
        if is_same_file(path, to) {
            return Ok(());
        }
        let bytes = files::read(path, record::MOST_MEBIBYTES).map_err(|fault| fault.of(path))?;
        Self::write(to, &bytes)
    }

    /// Writes a whole record to a file of the user's choice.
    pub fn write(to: &Path, record: &[u8]) -> Result<(), Problem> {
        if record.len() as u64 > record::MOST_MEBIBYTES << 20 {
            return Err(Fault::TooLarge { mebibytes: record::MOST_MEBIBYTES }.of(to));
        }
        files::replace(to, record).map_err(|error| Fault::NotWritten(error.into()).of(to))
    }

    pub(super) fn paths(&self) -> io::Result<impl Iterator<Item = PathBuf>> {
        let paths = fs::read_dir(self.folders.games())?.flatten().map(|entry| entry.path());
        Ok(paths
            .filter(|path| path.extension().is_some_and(|end| end.eq_ignore_ascii_case(EXTENSION))))
    }
}

fn is_same_file(one: &Path, other: &Path) -> bool {
    match (fs::canonicalize(one), fs::canonicalize(other)) {
        (Ok(one), Ok(other)) => one == other,
        _ => false,
    }
}

/// Fails only if another copy has the game. A full disk must not prevent reading or deleting.
fn lock_record(path: &Path) -> Result<Option<SideLock>, Problem> {
    match SideLock::of(path) {
        Err(Fault::InUse) => Err(Fault::InUse.of(path)),
        lock => Ok(lock.ok()),
    }
}
