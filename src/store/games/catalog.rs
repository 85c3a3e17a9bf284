//! Every stored game, and the high scores that follow from them.
//!
//! An index saves playing each record again. It holds nothing that the records do not.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

use serde::{Deserialize, Serialize};

use super::{Games, Summary};
use crate::engine::Setup;
use crate::store::{Fault, Problem, files, record};

/// The length of a table of high scores.
pub const PLACES: usize = 10;

pub struct Entry {
    pub path: PathBuf,
    /// Of as much as can be read.
    pub summary: Option<Summary>,
    pub problem: Option<Problem>,
}

#[derive(Default)]
pub struct Catalog {
    /// The newest first, then those that cannot be read.
    pub entries: Vec<Entry>,
    /// The ranked entries of each table, the best first. Of equals, the earlier is the better.
    tables: BTreeMap<Setup, Vec<usize>>,
}

#[derive(Default, Serialize, Deserialize)]
struct Index {
    /// Another version may sum games up differently.
    written_by: String,
    games: HashMap<String, (Stamp, Summary)>,
}

/// A file's length and time of change.
type Stamp = (u64, SystemTime);

impl Games {
    /// Reads whatever the index does not cover, which can take long.
    pub fn catalog(&self) -> Catalog {
        let paths = match self.paths().map_err(Fault::unreadable) {
            Ok(paths) => paths,
            Err(fault) if fault.is_missing_file() => return Catalog::default(),
            Err(fault) => return Catalog::new(vec![unreadable(fault.of(&self.folders.games()))]),
        };
        let mut old = Index::load(&self.folders.index()).unwrap_or_default().games;
        let mut index =
            Index { written_by: env!("CARGO_PKG_VERSION").into(), games: HashMap::new() };
        let (mut entries, mut changed) = (Vec::new(), false);
        for path in paths {
            let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            let stamp = match stamp(&path) {
                Ok(stamp) => stamp,
                Err(error) => {
                    entries.push(unreadable(Fault::unreadable(error).of(&path)));
                    continue;
                }
            };
            let known =
                old.remove(&name).filter(|(then, _)| *then == stamp).map(|(_, summary)| summary);
            let is_new = known.is_none();
            let entry =
                if is_new { read(path) } else { Entry { path, summary: known, problem: None } };
            if let (Some(summary), None) = (&entry.summary, &entry.problem) {
                index.games.insert(name, (stamp, summary.clone()));
                changed |= is_new;
            }
            entries.push(entry);
        }
        if let Some(Ok(json)) = (changed || !old.is_empty()).then(|| serde_json::to_vec(&index)) {
            _ = files::replace(&self.folders.index(), &json);
        }
        Catalog::new(entries)
    }
}

impl Index {
    fn load(path: &Path) -> Option<Self> {
        let index: Self = serde_json::from_slice(&files::read(path, 1024).ok()?).ok()?;
        (index.written_by == env!("CARGO_PKG_VERSION")).then_some(index)
    }
}

fn stamp(path: &Path) -> io::Result<Stamp> {
    let about = fs::metadata(path)?;
    match about.file_type() {
        kind if kind.is_file() => Ok((about.len(), about.modified()?)),
        kind if kind.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
        // Reading a pipe could wait for ever.
        _ => Err(io::ErrorKind::Unsupported.into()),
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

impl Catalog {
    fn new(mut entries: Vec<Entry>) -> Self {
        let date = |entry: &Entry| entry.summary.as_ref().map(|summary| summary.header.date);
        entries.sort_by(|one, other| {
            date(other).cmp(&date(one)).then_with(|| other.path.cmp(&one.path))
        });
        let mut tables: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (place, entry) in entries.iter().enumerate().rev() {
            if let Some(summary) =
                entry.summary.as_ref().filter(|summary| summary.merit().is_some())
            {
                tables.entry(summary.table()).or_default().push(place);
            }
        }
        for table in tables.values_mut() {
            table.sort_by_key(|&place| {
                Reverse(entries[place].summary.as_ref().and_then(Summary::merit))
            });
            // A record and its copy are one game.
            table.dedup_by_key(|place| &entries[*place].summary);
        }
        Self { entries, tables }
    }

    pub fn tables(&self) -> impl Iterator<Item = Setup> {
        self.tables.keys().copied()
    }

    /// Every ranked game of a table, the best first.
    pub fn ranking(&self, table: Setup) -> impl Iterator<Item = (&Path, &Summary)> {
        let entries =
            self.tables.get(&table).into_iter().flatten().map(|&place| &self.entries[place]);
        entries.filter_map(|entry| Some((entry.path.as_path(), entry.summary.as_ref()?)))
    }

    /// The best of the other games that this one is ranked against.
    pub fn best_rival(&self, game: &Summary) -> Option<&Summary> {
        self.ranking(game.table()).map(|(_, rival)| rival).find(|rival| rival.header != game.header)
    }

    /// The game's place in the high scores, from 1, whether it has been catalogued yet or not.
    pub fn place_of(&self, game: &Summary) -> Option<usize> {
        let rank = |summary: &Summary| (summary.merit(), Reverse(summary.header.date));
        let better =
            self.ranking(game.table()).take(PLACES).filter(|(_, rival)| rank(rival) > rank(game));
        game.merit().and(Some(better.count() + 1)).filter(|&place| place <= PLACES)
    }
}
