//! Every stored game, and the high scores that follow from them.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::engine::Setup;
use crate::store::{Problem, Summary};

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

impl Catalog {
    pub(super) fn new(mut entries: Vec<Entry>) -> Self {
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
