//! Naming, deleting and exporting the files in the folder of records.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::NameFile;
use crate::named::Named;
use crate::store::lock::RecordLock;
use crate::store::record::{self, Header};
use crate::store::{Fault, Folders, Problem, files, temporary};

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

    pub fn data_folder(&self) -> PathBuf {
        let folder = self.folders.data();
        std::path::absolute(folder).unwrap_or_else(|_| folder.to_owned())
    }

    pub fn folder(&self) -> PathBuf {
        self.folders.games()
    }

    /// A failure is ignored, because `played_last` falls back on the newest file.
    pub fn note_played_last(&self, path: &Path) {
        // Until the disk takes this game, the one before is the one to resume.
        if !path.is_file() {
            return;
        }
        _ = fs::write(
            self.folders.last_game(),
            path.file_name().unwrap_or_default().as_encoded_bytes(),
        );
    }

    /// The next launch opens on an empty board, as it does when the noted record is gone.
    pub fn note_none_played_last(&self) {
        _ = fs::write(self.folders.last_game(), "none.jsonl");
    }

    /// For when the game played last has left no file.
    pub fn forget_played_last(&self) {
        if self.paths().is_ok_and(|mut paths| paths.next().is_none()) {
            _ = fs::remove_file(self.folders.last_game());
        }
    }

    pub fn played_last(&self) -> Option<PathBuf> {
        if let Some(noted) = self.noted_path() {
            if !is_empty(&noted) {
                return noted.is_file().then_some(noted);
            }
            self.remove_if_empty(&noted);
        }
        let newest = self.newest_path()?;
        self.note_played_last(&newest);
        Some(newest)
    }

    /// Deletes a record that never took a byte, unless a running game has it.
    pub(super) fn remove_if_empty(&self, path: &Path) {
        let Ok(_lock) = RecordLock::of(path) else { return };
        let is_removed = is_empty(path) && fs::remove_file(path).is_ok();
        if is_removed && self.noted_path().as_deref() == Some(path) {
            _ = fs::remove_file(self.folders.last_game());
        }
    }

    /// Deletes the half-made replacements that no running copy is writing.
    pub fn clear_leftovers(&self) {
        for file in [self.folders.options(), self.folders.index()] {
            if let Some(folder) = file.parent() {
                temporary::clear_leftovers(folder);
            }
        }
        temporary::clear_leftovers(&self.folders.games());
        temporary::clear_leftovers(&self.folders.rules());
        temporary::clear_leftovers(&self.folders.puzzles());
    }

    fn noted_path(&self) -> Option<PathBuf> {
        let bytes = files::read(&self.folders.last_game(), 1).ok()?;
        let (note, _) = files::decode(&bytes);
        let name = Path::new(note.trim()).file_name()?;
        // A power cut can leave zeros in place of the name.
        Some(self.folders.games().join(name)).filter(|path| is_named_as_record(path))
    }

    fn newest_path(&self) -> Option<PathBuf> {
        let records = self.paths().ok()?.filter(|path| path.is_file() && !is_empty(path));
        records.max_by_key(|path| fs::metadata(path).ok()?.modified().ok())
    }

    pub fn delete(path: &Path) -> Result<(), Problem> {
        let _lock = RecordLock::of(path).map_err(|fault| fault.of(path))?;
        fs::remove_file(path).map_err(|error| Fault::Undeletable(error.into()).of(path))?;
        NameFile::beside(path).deletion().run(&mut Vec::new())
    }

    /// `given_name` takes the place of the name that the game began with, which may be another
    /// player's.
    pub fn export(path: &Path, given_name: Option<&str>, to: &Path) -> Result<(), Problem> {
        // Replacing a record with itself would leave a running game writing to a deleted file.
        if is_same_file(path, to) {
            return Ok(());
        }
        let bytes = files::read(path, record::MOST_MEBIBYTES).map_err(|fault| fault.of(path))?;
        let Some(name) = given_name else { return Self::write(to, &bytes) };
        let (text, _) = files::decode(&bytes);
        let renamed = record::with_player(&text, name).map_err(|fault| fault.of(path))?;
        Self::write(to, renamed.as_bytes())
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
        Ok(paths.filter(|path| is_named_as_record(path)))
    }
}

fn is_named_as_record(path: &Path) -> bool {
    path.extension().is_some_and(|end| end.eq_ignore_ascii_case(EXTENSION))
}

fn is_same_file(one: &Path, other: &Path) -> bool {
    match (fs::canonicalize(one), fs::canonicalize(other)) {
        (Ok(one), Ok(other)) => one == other,
        _ => false,
    }
}

fn is_empty(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|metadata| metadata.is_file() && metadata.len() == 0)
}
