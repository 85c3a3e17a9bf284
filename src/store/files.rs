//! Reading with a size limit, atomic replacement, and file locks.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use super::Fault;

const MOST_LINKS: usize = 40;

/// Reads a file, unless it is over the limit.
pub fn read(path: &Path, mebibytes: u64) -> Result<Vec<u8>, Fault> {
    let limit = mebibytes << 20;
    let file = File::open(path).map_err(Fault::unreadable)?;
    let length = file.metadata().map_err(Fault::unreadable)?.len();
    if length > limit {
        return Err(Fault::TooLarge { mebibytes });
    }
    let mut bytes = Vec::with_capacity(length as usize);
    file.take(limit + 1).read_to_end(&mut bytes).map_err(Fault::unreadable)?;
    // A pipe has no length, so what arrives is checked too.
    if bytes.len() as u64 > limit {
        return Err(Fault::TooLarge { mebibytes });
    }
    Ok(bytes)
}

/// The folder that a file is in, created if need be.
pub fn folder_of(path: &Path) -> io::Result<&Path> {
    let folder =
        path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    Ok(folder)
}

/// Replaces a file so that a crash leaves the old one or the new one, never a mixture.
/// A symbolic link stays a link, and permissions stay as they were. A pipe or a device is
/// written to instead.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if fs::metadata(path).is_ok_and(|metadata| !metadata.is_file()) {
        return fs::write(path, bytes);
    }
    let path = follow_links(path);
    let mut file =
        tempfile::Builder::new().make_in(folder_of(&path)?, |name| File::create_new(name))?;
    if let Ok(old) = fs::metadata(&path) {
        if old.permissions().readonly() {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        file.as_file().set_permissions(old.permissions())?;
    }
    file.as_file_mut().write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(&path)?;
    Ok(())
}

/// Unlike `fs::canonicalize`, this works when the last link points to a file that is not there yet.
fn follow_links(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    for _ in 1..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { break };
        path = path.with_file_name("").join(target);
    }
    path
}

/// Renames `name.json` to the first free one of `name.broken-1.json`, `name.broken-2.json`…
pub fn move_aside(path: &Path) -> io::Result<PathBuf> {
    let mut number = 1;
    loop {
        let new_path = path.with_extension(format!("broken-{number}.json"));
        if fs::symlink_metadata(&new_path).is_err() {
            fs::rename(path, &new_path)?;
            return Ok(new_path);
        }
        number += 1;
    }
}

/// Locks a side file until the result is dropped. `None` means that another program holds it.
/// The file to be guarded is not locked itself, because on Windows that would shut readers out.
pub fn try_lock(path: &Path) -> io::Result<Option<File>> {
    folder_of(path)?;
    let file = File::options().create(true).truncate(false).write(true).open(path)?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Ok(None),
        // Some network folders have no locks, and saving matters more.
        Ok(()) | Err(TryLockError::Error(_)) => Ok(Some(file)),
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::{FileTypeExt, symlink};

    use super::*;

    #[test]
    fn a_dangling_link_and_a_pipe_are_written_through_and_not_replaced() {
        let folder = tempfile::TempDir::new().unwrap();
        let [link, target, pipe] = ["link", "target", "pipe"].map(|name| folder.path().join(name));
        symlink("target", &link).unwrap();
        replace(&link, b"one").unwrap();
        assert!(link.is_symlink() && fs::read(target).unwrap() == b"one");

        assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        let mut reader = File::options().read(true).write(true).open(&pipe).unwrap();
        replace(&pipe, b"two").unwrap();
        assert!(fs::metadata(&pipe).unwrap().file_type().is_fifo());
        let mut read = [0; 3];
        reader.read_exact(&mut read).unwrap();
        assert_eq!(&read, b"two");
    }
}
