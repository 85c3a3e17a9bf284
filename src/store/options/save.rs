//! One save of the options, which keeps all else that their file holds.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{io, thread};

use serde_json::{Map, Value};

use super::Options;
use super::changes::{merge, note_changes};
use super::values::DEFAULTS;
use crate::named::same_name;
use crate::store::json::Document;
use crate::store::{Fault, Problem, files, lock};

pub struct OptionsSave {
    pub path: PathBuf,
    pub(super) changes: Map<String, Value>,
    /// For when the file has lost what was chosen earlier.
    pub(super) chosen: Options,
}

impl OptionsSave {
    pub fn after(mut self, earlier: &Self) -> Self {
        let mut both = Value::Object(earlier.changes.clone());
        merge(&mut both, &self.changes);
        if let Value::Object(both) = both {
            self.changes = both;
        }
        self
    }

    pub fn can_be_written(&self) -> bool {
        let bytes = match Document::read(&self.path) {
            Err(fault @ Fault::Unreadable(_)) if !fault.is_missing_file() => return false,
            read => read.and_then(|document| self.edit(document)).or_else(|_| self.fresh_bytes()),
        };
        let Ok(bytes) = bytes else { return false };
        matches!(lock::try_lock(&self.lock_path()), Ok(Some(_)))
            && !files::is_read_only(&self.path)
            && files::has_room_beside(&self.path, &bytes)
    }

    fn lock_path(&self) -> PathBuf {
        self.path.with_extension("lock")
    }

    /// A file that cannot be saved over is kept, and `warnings` says where.
    pub fn write(&self, warnings: &mut Vec<Problem>) -> Result<(), Fault> {
        let _lock = wait_for_lock(&self.lock_path()).map_err(Fault::unwritable)?;
        let document = Document::read(&self.path);
        let has_bad_bytes = document.as_ref().is_ok_and(Document::has_bad_bytes);
        let bytes = match document.and_then(|document| self.edit(document)) {
            Ok(bytes) if has_bad_bytes => {
                let to = files::copy_aside(&self.path).map_err(Fault::unwritable)?;
                warnings.push(Fault::CopiedAside { to }.of(&self.path));
                bytes
            }
            Ok(bytes) => bytes,
            Err(fault) if fault.is_missing_file() => self.fresh_bytes()?,
            Err(Fault::Unreadable(cause)) => return Err(Fault::Unwritable(cause)),
            Err(fault) => {
                let to = files::move_aside(&self.path).map_err(Fault::unwritable)?;
                warnings.push(Fault::StartedAfresh { fault: Box::new(fault), to }.of(&self.path));
                self.fresh_bytes()?
            }
        };
        files::replace(&self.path, &bytes).map_err(Fault::unwritable)
    }

    fn edit(&self, document: Document) -> Result<Vec<u8>, Fault> {
        let mut changes = self.in_place_of_garbled(&document);
        changes.extend(self.changes.clone());
        document.edit(&changes)
    }

    fn fresh_bytes(&self) -> Result<Vec<u8>, Fault> {
        let mut chosen = Map::new();
        note_changes(&Options::default().to_json(), &self.chosen.to_json(), &mut chosen);
        // A first file lists every option, for people to edit.
        Document::parse(DEFAULTS.into())?.edit(&chosen)
    }

    /// Once the file is UTF-8, nothing would tell a garbled name from a chosen one.
    fn in_place_of_garbled(&self, document: &Document) -> Map<String, Value> {
        let garbled = document.garbled_keys();
        let Value::Object(mut chosen) = self.chosen.to_json() else { return Map::new() };
        chosen.retain(|name, _| garbled.iter().any(|spelled| same_name(spelled, name)));
        chosen
    }
}

/// Another copy of the game holds the lock for one save at most, unless it hangs.
fn wait_for_lock(path: &Path) -> io::Result<File> {
    for _ in 0..400 {
        if let Some(lock) = lock::try_lock(path)? {
            return Ok(lock);
        }
        thread::sleep(Duration::from_millis(5));
    }
    Err(io::ErrorKind::ResourceBusy.into())
}
