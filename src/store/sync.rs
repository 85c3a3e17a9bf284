//! Waiting for the disk. The painting thread never does this, except for a room's ticket and to shut down.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Fault, Problem};

/// Records that are written, and have yet to reach the disk.
#[derive(Default)]
pub struct SyncBatch {
    files: Vec<Unsynced>,
}

struct Unsynced {
    file: Arc<File>,
    path: PathBuf,
    /// A new file is safe only once its folder is synced too.
    is_new: bool,
}

impl SyncBatch {
    pub(super) fn add(&mut self, file: &Arc<File>, path: &Path, is_new: bool) {
        self.files.push(Unsynced { file: Arc::clone(file), path: path.to_owned(), is_new });
    }

    pub fn is_empty(&self) -> bool {
        self.files.is_empty()
    }

    /// Syncs every file, and returns the first failure.
    pub fn run(&self) -> Result<(), Problem> {
        let mut outcome = Ok(());
        for unsynced in &self.files {
            let synced = unsynced.sync();
            outcome =
                outcome.and(synced.map_err(|error| Fault::unwritable(error).of(&unsynced.path)));
        }
        outcome
    }
}

impl Unsynced {
    fn sync(&self) -> io::Result<()> {
        unless_unsupported(self.file.sync_data())?;
        match self.path.parent() {
            Some(parent) if self.is_new => folder(parent),
            _ => Ok(()),
        }
    }
}

pub fn file(file: &File) -> io::Result<()> {
    unless_unsupported(file.sync_all())
}

pub fn folder(path: &Path) -> io::Result<()> {
    match File::open(path) {
        Ok(folder) => file(&folder),
        // Windows cannot open a folder, and has no need to.
        Err(_) => Ok(()),
    }
}

/// A file system that has no sync has done all that it can.
fn unless_unsupported(synced: io::Result<()>) -> io::Result<()> {
    const ENOTSUP_ON_MACOS: i32 = 45;
    let Err(error) = &synced else { return synced };
    let is_unsupported = matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput)
        || (cfg!(target_os = "macos") && error.raw_os_error() == Some(ENOTSUP_ON_MACOS));
    if is_unsupported { Ok(()) } else { synced }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn a_file_system_with_no_sync_is_no_failure() {
        let [enotsup, einval, enosys, eio, enospc] = [95, 22, 38, 5, 28]
            .map(|code| unless_unsupported(Err(io::Error::from_raw_os_error(code))).is_ok());
        assert!(enotsup && einval && enosys && !eio && !enospc);
    }
}
