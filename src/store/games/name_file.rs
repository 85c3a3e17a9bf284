//! The name given to a game after its end. A finished record never changes, so it lies beside it.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use serde::{Deserialize, Serialize};

use crate::store::options::LONGEST_NAME;
use crate::store::{Fault, Problem, files};

const EXTENSION: &str = "name";
const FORMAT: &str = "skyblue-name";
const VERSION: u64 = 1;
const MOST_MEBIBYTES: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Content {
    format: String,
    version: u64,
    player: String,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct NameFile {
    path: PathBuf,
}

impl NameFile {
    pub fn beside(record: &Path) -> Self {
        Self { path: record.with_extension(EXTENSION) }
    }

    /// Few games have one, so this is cheaper than looking beside each record.
    pub(super) fn all_in(folder: &Path) -> HashSet<Self> {
        let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
        paths
            .filter(|path| path.extension().is_some_and(|end| end == EXTENSION))
            .map(|path| Self { path })
            .collect()
    }

    /// `None` if the file is missing or cannot be used.
    pub(super) fn read(&self) -> Option<String> {
        if self.is_obstructed() {
            return None;
        }
        let (json, has_bad_bytes) = files::decode(&files::read(&self.path, MOST_MEBIBYTES).ok()?);
        let Content { format, version, player } = serde_json::from_str(&json).ok()?;
        let is_known = format == FORMAT && version == VERSION;
        let is_sound = !has_bad_bytes && player.chars().count() <= LONGEST_NAME;
        if is_known && is_sound { Some(player) } else { None }
    }

    /// This waits for the disk.
    pub fn write(&self, player: &str) -> Result<(), Problem> {
        let written = if self.is_obstructed() {
            Err(io::ErrorKind::AlreadyExists.into())
        } else {
            files::replace(&self.path, &bytes(player))
        };
        written.map_err(|error| Fault::unwritable(error).of(&self.path))
    }

    /// Whether `write` would get as far as its sync. It changes nothing, and waits for nothing.
    pub fn can_be_written(&self, player: &str) -> bool {
        !self.is_obstructed()
            && !files::is_read_only(&self.path)
            && files::has_room_beside(&self.path, &bytes(player))
    }

    /// A failure is ignored, because a name is never read without its record.
    pub fn delete(&self) {
        _ = fs::remove_file(&self.path);
    }

    /// Whether something other than a file is in its place. A pipe could wait for ever.
    fn is_obstructed(&self) -> bool {
        fs::metadata(&self.path).is_ok_and(|metadata| !metadata.is_file())
    }
}

fn bytes(player: &str) -> Vec<u8> {
    let content = Content { format: FORMAT.into(), version: VERSION, player: player.into() };
    format!("{}\n", serde_json::json!(content)).into_bytes()
}
