//! The name given to a game after its end. A finished record never changes, so it lies beside it.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::json;

use crate::store::json::Document;
use crate::store::options::LONGEST_NAME;
use crate::store::{Fault, Problem, Save};

const EXTENSION: &str = "name";
const FORMAT: &str = "skyblue-name";
const VERSION: u64 = 1;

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
            .filter(|path| path.extension().is_some_and(|end| end == EXTENSION) && path.is_file())
            .map(|path| Self { path })
            .collect()
    }

    pub(super) fn read(&self) -> Result<String, Problem> {
        let read = || {
            let content = Document::read(&self.path)?.content(FORMAT, VERSION)?;
            let name =
                content["player"].as_str().filter(|name| name.chars().count() <= LONGEST_NAME);
            name.map(str::to_owned).ok_or(Fault::BadContent { key: Some("player".into()) })
        };
        read().map_err(|fault| fault.of(&self.path))
    }

    pub fn save(self, player: &str) -> Save {
        let content = json!({"format": FORMAT, "version": VERSION, "player": player});
        Save::Whole(self.path, format!("{content}\n").into_bytes())
    }

    pub fn deletion(self) -> Save {
        Save::Delete(self.path)
    }
}
