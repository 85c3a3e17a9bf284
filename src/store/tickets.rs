//! What lets a program take its place in a room again after a crash. It is deleted on leaving.

use std::fs::{self, DirBuilder, File};
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Fault, Folders, Problem, files, lock};
use crate::net::{Invitation, Memory};

/// No room waits for longer.
const LIFE: Duration = Duration::from_secs(2 * 3600);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticket {
    /// A host's has the address that it listens at.
    pub invitation: Invitation,
    pub memory: Memory,
    /// One for each round so far.
    pub records: Vec<PathBuf>,
}

#[derive(Clone)]
pub struct Tickets {
    folder: PathBuf,
}

/// While it lasts, no other program takes the ticket.
pub struct TicketFile {
    path: PathBuf,
    lock: Option<File>,
    kept: Option<Ticket>,
}

impl Tickets {
    pub fn new(folders: &Folders) -> Self {
        Self { folder: folders.rooms() }
    }

    /// `unique` keeps two programs apart.
    pub fn blank(&self, unique: u64) -> TicketFile {
        TicketFile { path: self.folder.join(format!("{unique:x}.json")), lock: None, kept: None }
    }

    /// One that a crash has left. Those that are of no use any more are deleted on the way.
    pub fn left_over(&self, is_wanted: impl Fn(&Ticket) -> bool) -> Option<TicketFile> {
        let paths = fs::read_dir(&self.folder).ok()?.flatten().map(|entry| entry.path());
        for path in paths.filter(|path| path.extension().is_some_and(|it| it == "json")) {
            // Even a moment's lock on another's ticket could keep its owner from it.
            if read(&path).is_some_and(|ticket| !is_wanted(&ticket)) {
                continue;
            }
            let Ok(Some(lock)) = lock::try_lock(&lock_path(&path)) else { continue };
            let file = TicketFile { kept: read(&path), path, lock: Some(lock) };
            match &file.kept {
                Some(ticket) if is_wanted(ticket) => return Some(file),
                Some(_) => {}
                None => file.delete(),
            }
        }
        None
    }
}

impl TicketFile {
    pub fn ticket(&self) -> Option<&Ticket> {
        self.kept.as_ref()
    }

    /// It waits for the disk, since nobody may hear of what a crash would lose. A failure is not tried again.
    pub fn keep(&mut self, ticket: Ticket) -> Result<(), Problem> {
        if self.kept.as_ref() == Some(&ticket) {
            return Ok(());
        }
        let bytes = serde_json::to_vec(self.kept.insert(ticket)).unwrap_or_default();
        self.write(&bytes).map_err(|error| Fault::NotWritten(error.into()).of(&self.path))
    }

    pub fn delete(self) {
        _ = fs::remove_file(&self.path);
        drop(self.lock);
        _ = fs::remove_file(lock_path(&self.path));
    }

    fn write(&mut self, bytes: &[u8]) -> std::io::Result<()> {
        if self.lock.is_none() {
            let folder = self.path.parent().unwrap_or(&self.path);
            files::folder_of(folder)?;
            let mut private = DirBuilder::new();
            // It holds keys.
            #[cfg(unix)]
            std::os::unix::fs::DirBuilderExt::mode(&mut private, 0o700);
            private.recursive(true).create(folder)?;
            self.lock = lock::try_lock(&lock_path(&self.path))?;
        }
        files::replace(&self.path, bytes)
    }
}

fn lock_path(ticket: &Path) -> PathBuf {
    ticket.with_extension("lock")
}

fn read(path: &Path) -> Option<Ticket> {
    let age = fs::metadata(path).and_then(|it| it.modified()).ok()?.elapsed().unwrap_or_default();
    serde_json::from_slice(&files::read(path, 1).ok()?).ok().filter(|_| age < LIFE)
}
