//! Builds the catalog from the folder of records.
//!
//! An index file saves playing each record again. It holds nothing that the records do not.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

use serde::{Deserialize, Serialize};

use super::flaw::Flaw;
use super::{Catalog, Entry, Games, NameFile};
use crate::store::{Fault, Problem, Summary, files, record};

const PROGRAM_VERSION: &str = env!("CARGO_PKG_VERSION");
const MOST_MEBIBYTES: u64 = 1024;

/// A file's length and modification time. It is only ever compared as a whole.
type Stamp = (u64, SystemTime);

#[derive(Serialize, Deserialize)]
struct Index {
    /// Another version may summarise games differently.
    written_by: String,
    /// By file name.
    games: HashMap<String, (Stamp, Summary)>,
    #[serde(default)]
    flawed: HashMap<String, (Stamp, Option<Summary>, Flaw)>,
}

impl Games {
    /// Reads whatever the index does not cover, which can take long.
    pub fn catalog(&self) -> Catalog {
        let paths = match self.paths().map_err(Fault::unreadable) {
            Ok(paths) => paths,
            Err(fault) if fault.is_missing_file() => return Catalog::default(),
            Err(fault) => return Catalog::new(vec![unreadable(fault.of(&self.folders.games()))]),
        };
        let mut old_index = Index::load(&self.folders.index()).unwrap_or_else(Index::empty);
        let mut new_index = Index::empty();
        let mut entries = Vec::new();
        let mut has_additions = false;
        for path in paths {
            let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            let stamp = match stamp(&path) {
                Ok((0, _)) => {
                    self.remove_if_empty(&path);
                    continue;
                }
                Ok(stamp) => stamp,
                Err(error) => {
                    entries.push(unreadable(Fault::unreadable(error).of(&path)));
                    continue;
                }
            };
            let indexed = old_index.take(&name, stamp, &path);
            let is_new = indexed.is_none();
            let entry = indexed.unwrap_or_else(|| read(path));
            let is_noted = new_index.note(name, stamp, &entry);
            has_additions |= is_new && is_noted;
            entries.push(entry);
        }
        let has_removals = !old_index.games.is_empty() || !old_index.flawed.is_empty();
        if has_additions || has_removals {
            new_index.save(&self.folders.index());
        }
        let mut catalog = Catalog::new(entries);
        let name_files = NameFile::all_in(&self.folders.games());
        catalog.add_names(|record| name_files.get(&NameFile::beside(record))?.read());
        catalog
    }
}

impl Index {
    fn empty() -> Self {
        Self { written_by: PROGRAM_VERSION.into(), games: HashMap::new(), flawed: HashMap::new() }
    }

    fn load(path: &Path) -> Option<Self> {
        let json = files::read(path, MOST_MEBIBYTES).ok()?;
        let index: Self = serde_json::from_slice(&json).ok()?;
        (index.written_by == PROGRAM_VERSION).then_some(index)
    }

    /// A failure is ignored, because the index can always be built again.
    fn save(&self, path: &Path) {
        if let Ok(json) = serde_json::to_vec(self) {
            _ = files::replace(path, &json);
        }
    }

    /// Removes a file's entry, and returns it unless the file has changed since.
    fn take(&mut self, name: &str, stamp: Stamp, path: &Path) -> Option<Entry> {
        let (indexed_stamp, summary, problem) = match self.games.remove(name) {
            Some((stamp, summary)) => (stamp, Some(summary), None),
            None => {
                let (stamp, summary, flaw) = self.flawed.remove(name)?;
                (stamp, summary, Some(flaw.into_fault().of(path)))
            }
        };
        (indexed_stamp == stamp).then(|| Entry { path: path.to_owned(), summary, problem })
    }

    /// Returns false for a file that may read differently next time.
    fn note(&mut self, name: String, stamp: Stamp, entry: &Entry) -> bool {
        match (&entry.summary, &entry.problem) {
            (summary, Some(problem)) => {
                let Some(flaw) = Flaw::of(&problem.fault) else { return false };
                self.flawed.insert(name, (stamp, summary.clone(), flaw));
            }
            (Some(summary), None) => {
                self.games.insert(name, (stamp, summary.clone()));
            }
            (None, None) => return false,
        }
        true
    }
}

fn stamp(path: &Path) -> io::Result<Stamp> {
    let metadata = fs::metadata(path)?;
    if metadata.is_file() {
        Ok((metadata.len(), metadata.modified()?))
    } else if metadata.is_dir() {
        Err(io::ErrorKind::IsADirectory.into())
    } else {
        // Reading a pipe could wait for ever.
        Err(io::ErrorKind::Unsupported.into())
    }
}

fn read(path: PathBuf) -> Entry {
    match record::read(&path) {
        Ok(loaded) => {
            Entry { summary: Some(loaded.summary()), problem: loaded.damage(&path), path }
        }
        Err(problem) => unreadable(problem),
    }
}

fn unreadable(problem: Problem) -> Entry {
    Entry { path: problem.file.clone(), summary: None, problem: Some(problem) }
}
