//! The locks that give a record one writer. The system takes them back however the program ends.
//!
//! There are two, because other programs can take either away: a side file in `locks/` outlasts
//! the record's replacement, and on Linux a lock on the record outlasts the deletion of `locks/`.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::stamp::Stamp;
use super::{Fault, files};

/// Locks a side file until the result is dropped. `None` means that another program holds it.
pub fn try_lock(path: &Path) -> io::Result<Option<File>> {
    files::folder_of(path)?;
    let mut options = File::options();
    #[cfg(windows)]
    {
        // Without FILE_SHARE_DELETE, nobody can delete it while it is open.
        const SHARE_READ_AND_WRITE: u32 = 3;
        std::os::windows::fs::OpenOptionsExt::share_mode(&mut options, SHARE_READ_AND_WRITE);
    }
    let file = options.create(true).truncate(false).read(true).write(true).open(path)?;
    Ok(take(&file).then_some(file))
}

/// Returns false if another program holds the file's lock.
fn take(file: &File) -> bool {
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => false,
        // Some network folders have no locks, and saving matters more.
        Ok(()) | Err(TryLockError::Error(_)) => true,
    }
}

#[derive(Clone, Copy)]
pub enum Claim {
    None,
    Shared,
    Exclusive,
}

/// Returns false if another program has it. On some shares a lock shuts out every other reader and
/// writer, ours too, so it is on a byte that no record reaches.
#[cfg(target_os = "linux")]
fn claim_far_byte(file: &File, claim: Claim) -> bool {
    use nix::errno::Errno;
    use nix::fcntl::{FcntlArg, fcntl};
    use nix::libc;

    let kind = match claim {
        Claim::None => libc::F_UNLCK,
        Claim::Shared => libc::F_RDLCK,
        Claim::Exclusive => libc::F_WRLCK,
    };
    let (l_type, l_whence) = (kind as libc::c_short, libc::SEEK_SET as libc::c_short);
    let byte = libc::flock { l_type, l_whence, l_start: 1 << 30, l_len: 1, l_pid: 0 };
    !matches!(fcntl(file, FcntlArg::F_OFD_SETLK(&byte)), Err(Errno::EAGAIN | Errno::EACCES))
}

#[cfg(not(target_os = "linux"))]
fn claim_far_byte(_: &File, _: Claim) -> bool {
    true
}

/// The right to change one record.
pub struct RecordLock {
    record: PathBuf,
    /// `None` where `locks/` cannot be written, which must not prevent playing or deleting.
    side: Option<SideLock>,
    guarded: Option<Arc<File>>,
}

impl RecordLock {
    /// Takes the side lock. Fails only if another copy has it.
    pub fn by_name(record: &Path) -> Result<Self, Fault> {
        Ok(Self { record: record.to_owned(), side: SideLock::of(record)?, guarded: None })
    }

    /// Takes both locks, in order to delete a record.
    pub fn of(record: &Path) -> Result<Self, Fault> {
        let mut lock = Self::by_name(record)?;
        if record.is_file()
            && let Ok(file) = File::open(record)
        {
            lock.guard(&Arc::new(file), Claim::Shared)?;
        }
        Ok(lock)
    }

    /// Locks the record itself. Only a file that is open for writing takes an exclusive claim.
    pub fn guard(&mut self, file: &Arc<File>, claim: Claim) -> Result<(), Fault> {
        if !claim_far_byte(file, claim) {
            return Err(Fault::InUse);
        }
        self.guarded = Some(Arc::clone(file));
        Ok(())
    }

    /// Takes the side lock again, if it was deleted.
    pub fn renew(&mut self) {
        if !self.side.as_ref().is_some_and(SideLock::is_in_place) {
            self.side = SideLock::of(&self.record).unwrap_or(None);
        }
    }
}

impl Drop for RecordLock {
    /// A sync may keep the file open for longer.
    fn drop(&mut self) {
        if let Some(file) = &self.guarded {
            claim_far_byte(file, Claim::None);
        }
    }
}

struct SideLock {
    path: PathBuf,
    file: Option<File>,
}

impl SideLock {
    /// The lock of `games/NAME` is `locks/NAME`.
    fn of(record: &Path) -> Result<Option<Self>, Fault> {
        let locks = record.parent().unwrap_or(record).with_file_name("locks");
        let path = locks.join(record.file_name().unwrap_or_default()).with_extension("lock");
        let Ok(file) = try_lock(&path) else { return Ok(None) };
        let lock = Self { file: Some(file.ok_or(Fault::InUse)?), path };
        // A lock on a file that its last holder has just removed guards nothing.
        Ok(lock.is_in_place().then_some(lock))
    }

    fn is_in_place(&self) -> bool {
        let held = self.file.as_ref().and_then(Stamp::of);
        held.is_some() && held == Stamp::at(&self.path)
    }
}

impl Drop for SideLock {
    fn drop(&mut self) {
        if !self.is_in_place() {
            return;
        }
        if cfg!(windows) {
            // It cannot be deleted while it is open.
            self.file = None;
        }
        _ = fs::remove_file(&self.path);
    }
}
