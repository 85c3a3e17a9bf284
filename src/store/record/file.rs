//! A record that is being played. Lines reach the file at once, and the disk from another thread.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::LoadedRecord;
use crate::store::{Fault, Problem, files};

/// Lines that come within this time share one sync.
const SYNC_WITHIN: Duration = Duration::from_secs(1);

/// The right to change one record. The system takes it back however the program ends.
pub struct SideLock {
    path: PathBuf,
    _file: File,
}

impl SideLock {
    /// The lock of `games/NAME` is `locks/NAME`.
    pub fn of(record: &Path) -> Result<Self, Fault> {
        let locks = record.parent().unwrap_or(record).with_file_name("locks");
        let path = locks.join(record.file_name().unwrap_or_default()).with_extension("lock");
        // A lock on a file that its last holder has just removed guards nothing.
        let file = files::try_lock(&path).map_err(Fault::unwritable)?.filter(|_| path.exists());
        Ok(Self { _file: file.ok_or(Fault::InUse)?, path })
    }
}

impl Drop for SideLock {
    fn drop(&mut self) {
        _ = fs::remove_file(&self.path);
    }
}

pub struct RecordFile {
    path: PathBuf,
    lock: Option<SideLock>,
    open: Option<OpenFile>,
    /// What the file has not taken yet.
    unsaved: Vec<u8>,
}

struct OpenFile {
    file: Arc<File>,
    /// Each message is the time by which to sync.
    sync_by: Sender<Instant>,
    syncer: JoinHandle<()>,
    sync_failures: Receiver<io::Error>,
}

impl RecordFile {
    /// The file is created by the first `save`.
    pub fn new(path: PathBuf) -> Self {
        Self { path, lock: None, open: None, unsaved: Vec::new() }
    }

    /// Goes on in the file that was read, less any torn tail. Where that would harm the file or
    /// cannot be done, goes on in a copy of its valid beginning, at `spare`.
    pub fn after(
        loaded: &mut LoadedRecord,
        path: &Path,
        lock: Option<SideLock>,
        spare: PathBuf,
    ) -> Self {
        let reopen = |length| {
            let mut file = File::options().read(true).write(true).open(path)?;
            if file.metadata()?.len() > length {
                file.set_len(length)?;
            }
            file.seek(SeekFrom::End(0))?;
            OpenFile::new(file, None)
        };
        let open =
            loaded.valid_length.filter(|_| lock.is_some()).and_then(|length| reopen(length).ok());
        let text = std::mem::take(&mut loaded.valid_text);
        let line_end = if text.ends_with('\n') { "" } else { "\n" };
        match open {
            Some(_) => Self { path: path.to_owned(), lock, open, unsaved: line_end.into() },
            None => Self { unsaved: (text + line_end).into(), ..Self::new(spare) },
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn push(&mut self, lines: &[u8]) {
        self.unsaved.extend(lines);
    }

    /// Writes what was pushed. After a failure, the next call takes up at the same byte.
    pub fn save(&mut self, sync_now: bool) -> Result<(), Problem> {
        let mut outcome = self.write_unsaved();
        if let Some(open) = &self.open {
            _ = open
                .sync_by
                .send(Instant::now() + if sync_now { Duration::ZERO } else { SYNC_WITHIN });
            if let Ok(error) = open.sync_failures.try_recv() {
                outcome = Err(Fault::unwritable(error));
            }
        }
        outcome.map_err(|fault| fault.of(&self.path))
    }

    /// Waits until the disk has everything. A file that never took a byte is not left behind.
    pub fn finish(self) {
        if fs::metadata(&self.path).is_ok_and(|about| about.len() == 0) {
            return self.discard();
        }
        if let Some(OpenFile { sync_by, syncer, .. }) = self.open {
            drop(sync_by);
            _ = syncer.join();
        }
    }

    pub fn discard(mut self) {
        if self.open.take().is_some() {
            _ = fs::remove_file(&self.path);
        }
    }

    fn write_unsaved(&mut self) -> Result<(), Fault> {
        if self.lock.is_none() {
            self.lock = Some(SideLock::of(&self.path)?);
        }
        self.append().map_err(Fault::unwritable)
    }

    fn append(&mut self) -> io::Result<()> {
        if let Some(open) = self.open.as_ref().filter(|_| !self.path.exists()) {
            // The file was deleted under the game. Its lines can still be read, and start it afresh.
            let (mut file, mut lines) = (&*open.file, Vec::new());
            file.rewind()?;
            file.read_to_end(&mut lines)?;
            self.unsaved.splice(..0, lines);
            self.open = None;
        }
        let open = match &mut self.open {
            Some(open) => open,
            unopened => {
                let folder = files::folder_of(&self.path)?.to_owned();
                unopened.insert(OpenFile::new(File::create_new(&self.path)?, Some(folder))?)
            }
        };
        while !self.unsaved.is_empty() {
            match (&*open.file).write(&self.unsaved)? {
                0 => return Err(io::ErrorKind::WriteZero.into()),
                written => _ = self.unsaved.drain(..written),
            }
        }
        Ok(())
    }
}

impl OpenFile {
    /// A new file is safe only once its folder is synced too.
    fn new(file: File, new_in: Option<PathBuf>) -> io::Result<Self> {
        let file = Arc::new(file);
        let (sync_by, requests) = mpsc::channel();
        let (failures, sync_failures) = mpsc::channel();
        let synced = Arc::clone(&file);
        let syncer = thread::Builder::new().name("sync".into()).spawn(move || {
            // Windows cannot open a folder, and has no need to.
            _ = new_in.map(|folder| File::open(folder)?.sync_all());
            while wait_until_due(&requests).is_some() {
                _ = synced.sync_data().map_err(|error| failures.send(error));
            }
        })?;
        Ok(Self { file, sync_by, syncer, sync_failures })
    }
}

/// Sleeps until the earliest request is due, or no more can come. `None` means that all is done.
fn wait_until_due(requests: &Receiver<Instant>) -> Option<()> {
    let mut due = requests.recv().ok()?;
    while let Ok(other) = requests.recv_timeout(due.saturating_duration_since(Instant::now())) {
        due = due.min(other);
    }
    Some(())
}
