//! Builds the catalog from the folder of records.
//!
//! An index file saves playing each record again. It holds nothing that the records do not. A line is
//! added for each record that is new or has changed, and the file is written afresh once most are stale.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::flaw::Flaw;
use super::{Catalog, Entry, Games, NameFile};
use crate::store::{Fault, Problem, Summary, files, record};

/// Another version may summarise games differently.
const FIRST_LINE: &str = concat!(r#"{"index_of":""#, env!("CARGO_PKG_VERSION"), r#""}"#);
const MOST_MEBIBYTES: u64 = 1024;

/// A file's length and modification time. It is only ever compared as a whole.
type SizeAndTime = (u64, SystemTime);

#[derive(Serialize, Deserialize)]
struct IndexLine {
    name: String,
    stamp: SizeAndTime,
    summary: Option<Summary>,
    flaw: Option<Flaw>,
}

#[derive(Default)]
struct Index {
    /// The last line for each file name.
    latest: HashMap<String, IndexLine>,
    /// `None` if there is no index to add to.
    lines: Option<usize>,
}

impl Games {
    /// Reads whatever the index does not cover, which can take long.
    pub fn catalog(&self) -> Catalog {
        let paths = match self.paths().map_err(Fault::unreadable) {
            Ok(paths) => paths,
            Err(fault) if fault.is_missing_file() => return Catalog::default(),
            Err(fault) => return Catalog::new(vec![unreadable(fault.of(&self.folders.games()))]),
        };
        let mut index = Index::load(&self.folders.index()).unwrap_or_default();
        let (mut entries, mut kept, mut added) = (Vec::new(), Vec::new(), Vec::new());
        for path in paths {
            let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            match (stamp(&path), index.latest.remove(&name)) {
                (Ok((0, _)), _) => self.remove_if_empty(&path),
                (Ok(stamp), Some(line)) if line.stamp == stamp => {
                    entries.push(line.entry(path));
                    kept.push(line);
                }
                (Ok(stamp), _) => {
                    let entry = read(path);
                    added.extend(IndexLine::of(name, stamp, &entry));
                    entries.push(entry);
                }
                (Err(error), _) => entries.push(unreadable(Fault::unreadable(error).of(&path))),
            }
        }
        // A failure is ignored, because the index can always be built again.
        _ = index.save(&self.folders.index(), &kept, &added);

        let mut catalog = Catalog::new(entries);
        let name_files = NameFile::all_in(&self.folders.games());
        catalog.add_names(|record| Some(name_files.get(&NameFile::beside(record))?.read()));
        catalog
    }
}

impl Index {
    /// A line that a crash has cut short is left out.
    fn load(path: &Path) -> Option<Self> {
        if files::is_obstructed(path) {
            return None;
        }
        let bytes = files::read(path, MOST_MEBIBYTES).ok()?;
        let lines: Vec<_> =
            bytes.strip_prefix(FIRST_LINE.as_bytes())?.split(|&byte| byte == b'\n').collect();
        let sound = lines.iter().filter_map(|line| serde_json::from_slice::<IndexLine>(line).ok());
        let latest = sound.map(|line| (line.name.clone(), line)).collect();
        Some(Self { latest, lines: Some(lines.len() - 1) })
    }

    fn save(&self, path: &Path, kept: &[IndexLine], added: &[IndexLine]) -> io::Result<()> {
        let is_mostly_stale = self.lines.is_some_and(|lines| lines > 2 * kept.len());
        if self.lines.is_none() || is_mostly_stale {
            let whole = [FIRST_LINE.as_bytes(), &to_bytes(kept)?, &to_bytes(added)?].concat();
            return files::replace(path, &whole);
        }
        if added.is_empty() {
            return Ok(());
        }
        File::options().append(true).open(path)?.write_all(&to_bytes(added)?)
    }
}

/// Each starts with its line break, so that a torn line spoils no other.
fn to_bytes(lines: &[IndexLine]) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    for line in lines {
        bytes.push(b'\n');
        serde_json::to_writer(&mut bytes, line)?;
    }
    Ok(bytes)
}

impl IndexLine {
    /// `None` for a file that may read differently next time.
    fn of(name: String, stamp: SizeAndTime, entry: &Entry) -> Option<Self> {
        let flaw = match &entry.problem {
            Some(problem) => Some(Flaw::of(&problem.fault)?),
            None => None,
        };
        Some(Self { name, stamp, summary: entry.summary.clone(), flaw })
    }

    fn entry(&self, path: PathBuf) -> Entry {
        let problem = self.flaw.clone().map(|flaw| flaw.into_fault().of(&path));
        Entry { path, summary: self.summary.clone(), problem }
    }
}

fn stamp(path: &Path) -> io::Result<SizeAndTime> {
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
    match record::read_to_look(&path) {
        Ok(loaded) => {
            Entry { summary: Some(loaded.summary()), problem: loaded.damage(&path), path }
        }
        Err(problem) => unreadable(problem),
    }
}

fn unreadable(problem: Problem) -> Entry {
    Entry { path: problem.file.clone(), summary: None, problem: Some(problem) }
}
