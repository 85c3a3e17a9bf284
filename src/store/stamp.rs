//! Tells, without reading a file, whether anyone has changed or replaced it.

use std::fs::{self, File, Metadata};
use std::path::Path;
use std::time::SystemTime;

#[derive(PartialEq, Eq)]
pub struct Stamp {
    length: u64,
    modified: Option<SystemTime>,
    #[cfg(unix)]
    device_and_inode: (u64, u64),
    /// Unlike the modification time, no tool can set this back.
    #[cfg(unix)]
    changed: (i64, i64),
}

impl Stamp {
    pub fn of(file: &File) -> Option<Self> {
        file.metadata().ok().map(Self::new)
    }

    pub fn at(path: &Path) -> Option<Self> {
        fs::metadata(path).ok().map(Self::new)
    }

    fn new(metadata: Metadata) -> Self {
        #[cfg(unix)]
        use std::os::unix::fs::MetadataExt;
        Self {
            length: metadata.len(),
            modified: metadata.modified().ok(),
            #[cfg(unix)]
            device_and_inode: (metadata.dev(), metadata.ino()),
            #[cfg(unix)]
            changed: (metadata.ctime(), metadata.ctime_nsec()),
        }
    }
}
