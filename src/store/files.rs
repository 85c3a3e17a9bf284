//! Reading with a size limit, and atomic replacement.

use std::borrow::Cow;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use super::{Fault, sync, temporary};

const MOST_LINKS: usize = 40;
const RENAME_WAITS: [Duration; 3] =
    [Duration::from_millis(20), Duration::from_millis(100), Duration::from_millis(400)];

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

/// UTF-8, or what a byte order mark says. The flag tells of bad bytes, which become U+FFFD.
pub fn decode(bytes: &[u8]) -> (Cow<'_, str>, bool) {
    let (text, _, has_bad_bytes) = encoding_rs::UTF_8.decode(bytes);
    // Some tools add a mark to a file that has one.
    if text.starts_with('\u{feff}') {
        return (text.trim_start_matches('\u{feff}').to_owned().into(), has_bad_bytes);
    }
    (text, has_bad_bytes)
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
/// written to instead. This waits for the disk.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if is_obstructed(path) {
        return fs::write(path, bytes);
    }
    let path = follow_links(path);
    if is_read_only(&path) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let folder = folder_of(&path)?;
    let file = temporary::with_bytes(folder, bytes)?;
    if let Ok(old) = fs::metadata(&path) {
        // Some drives refuse this, and give every file the same permissions.
        _ = file.as_file().set_permissions(old.permissions());
    }
    sync::file(file.as_file())?;
    let replacement = file.into_temp_path();
    try_a_few_times(|| fs::rename(&replacement, &path))?;
    sync::folder(folder)
}

/// On Windows a rename fails while a virus scanner or an editor has the file open.
fn try_a_few_times(mut attempt: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    for wait in RENAME_WAITS {
        if attempt().is_ok() {
            return Ok(());
        }
        thread::sleep(wait);
    }
    attempt()
}

/// Whether something other than a file is in its place. A pipe could wait for ever.
pub fn is_obstructed(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|metadata| !metadata.is_file())
}

pub fn is_read_only(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|metadata| metadata.permissions().readonly())
}

/// Whether the file's folder takes these bytes now. It leaves nothing there, and does not sync.
pub fn has_room_beside(path: &Path, bytes: &[u8]) -> bool {
    folder_of(&follow_links(path)).and_then(|folder| temporary::with_bytes(folder, bytes)).is_ok()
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
    let new_path = name_aside(path, |_| false);
    fs::rename(path, &new_path)?;
    Ok(new_path)
}

/// Copies it to such a name, unless one of them is a copy already.
pub fn copy_aside(path: &Path) -> io::Result<PathBuf> {
    let bytes = fs::read(path)?;
    let is_copy = |other: &Path| other.is_file() && fs::read(other).is_ok_and(|its| its == bytes);
    let new_path = name_aside(path, is_copy);
    replace(&new_path, &bytes)?;
    Ok(new_path)
}

fn name_aside(path: &Path, can_reuse: impl Fn(&Path) -> bool) -> PathBuf {
    let mut number = 1;
    loop {
        let new_path = path.with_extension(format!("broken-{number}.json"));
        if fs::symlink_metadata(&new_path).is_err() || can_reuse(&new_path) {
            return new_path;
        }
        number += 1;
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::{FileTypeExt, symlink};

    use super::*;

    #[test]
    fn a_rename_is_tried_a_few_times() {
        for (refusals, works) in [(2, true), (9, false)] {
            let mut tries = 0;
            let outcome = try_a_few_times(|| {
                tries += 1;
                if tries > refusals { Ok(()) } else { Err(io::ErrorKind::PermissionDenied.into()) }
            });
            assert_eq!(outcome.is_ok(), works);
        }
    }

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
