//! The file in which a replacement is prepared, and clearing away those that a crash has left.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use tempfile::NamedTempFile;

const PREFIX: &str = ".skyblue-";
const SUFFIX: &str = ".tmp";

/// It is locked for as long as it is open, which tells it from a leftover.
pub fn with_bytes(folder: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let mut file = tempfile::Builder::new()
        .prefix(PREFIX)
        .suffix(SUFFIX)
        .make_in(folder, |name| File::create_new(name))?;
    _ = file.as_file().try_lock();
    file.as_file_mut().write_all(bytes)?;
    Ok(file)
}

pub fn clear_leftovers(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let path = entry.path();
        if entry.file_type().is_ok_and(|kind| kind.is_file())
            && is_ours(&path)
            && File::open(&path).is_ok_and(|file| file.try_lock().is_ok())
        {
            _ = fs::remove_file(path);
        }
    }
}

fn is_ours(path: &Path) -> bool {
    let name = path.file_name().and_then(|name| name.to_str());
    name.is_some_and(|name| name.starts_with(PREFIX) && name.ends_with(SUFFIX))
}
