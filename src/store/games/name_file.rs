//! The name given to a game after its end. A finished record never changes, so it lies beside it.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::store::options::LONGEST_NAME;
use crate::store::{Save, files};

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

    pub fn path(&self) -> &Path {
        &self.path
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
        if files::is_obstructed(&self.path) {
            return None;
        }
        let (json, has_bad_bytes) = files::decode(&files::read(&self.path, MOST_MEBIBYTES).ok()?);
        let Content { format, version, player } = serde_json::from_str(&json).ok()?;
        let is_known = format == FORMAT && version == VERSION;
        let is_sound = !has_bad_bytes && player.chars().count() <= LONGEST_NAME;
        if is_known && is_sound { Some(player) } else { None }
    }

    pub fn save(self, player: &str) -> Save {
        let content = Content { format: FORMAT.into(), version: VERSION, player: player.into() };
        Save::Whole(self.path, format!("{}\n", serde_json::json!(content)).into_bytes())
    }

    pub fn deletion(self) -> Save {
        Save::Delete(self.path)
    }
}
