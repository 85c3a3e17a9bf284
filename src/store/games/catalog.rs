//! Every stored game, and the high scores and statistics that follow from them.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::Path;

use super::order::Orders;
use super::{Entry, Order, Statistics, Tries};
use crate::engine::{Level, Mode, ScoreTable, Setup};
use crate::store::record::{GameId, Header, Unranked};
use crate::store::rules::RulesFile;
use crate::store::{GameKind, Problem, Summary};

/// The length of a table of high scores.
pub const PLACES: usize = 10;
/// A name that has not been used in so many games is not offered.
const NAMES_FROM: usize = 200;

/// The player's rounds against one level of the computer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wins {
    pub won: u32,
    pub lost: u32,
}

#[derive(Default)]
pub struct Catalog {
    /// The newest first, then those that cannot be read.
    pub entries: Vec<Entry>,
    /// Why some of their name files cannot be used.
    pub name_problems: Vec<Problem>,
    /// For each table, indices into `entries`, the best first. The earlier game wins a tie.
    tables: HashMap<ScoreTable, Vec<usize>>,
    wins: BTreeMap<Level, Wins>,
    statistics: Statistics,
    tries: HashMap<String, Tries>,
    /// Indices into `entries`: the latest game of each mode, and of each set of the player's own rules.
    latest: Vec<usize>,
    orders: Orders,
}

impl Catalog {
    pub(super) fn new(mut entries: Vec<Entry>) -> Self {
        entries.sort_by(|one, other| {
            other.date().cmp(&one.date()).then_with(|| other.path.cmp(&one.path))
        });
        let mut tables: HashMap<ScoreTable, Vec<usize>> = HashMap::new();
        // Oldest first, so that the stable sort below settles ties.
        for (index, entry) in entries.iter().enumerate().rev() {
            if let Some(summary) = &entry.summary
                && summary.merit().is_some()
                && summary.score > 0
            {
                tables.entry(summary.table()).or_default().push(index);
            }
        }
        for table in tables.values_mut() {
            table.sort_by_key(|&index| Reverse(entries[index].merit()));
            // A record and its copy are one game, though an export may have another name.
            table.dedup_by_key(|index| {
                let game = entries[*index].summary.as_ref();
                game.map(|game| (game.header.id(), game.score, game.duration))
            });
        }
        let statistics = Statistics::of(entries.iter().filter_map(|entry| entry.summary.as_ref()));
        let (wins, latest) = (count_wins(&entries), latest(&entries));
        let tries = Tries::of(entries.iter().filter_map(|entry| entry.summary.as_ref()));
        Self { wins, latest, statistics, tries, entries, tables, ..Self::default() }
    }

    /// `name_of` gives the name beside a record. A copy that has none takes its twin's.
    pub(super) fn add_names(&mut self, name_of: impl Fn(&Path) -> Option<Result<String, Problem>>) {
        for entry in &mut self.entries {
            let Some(game) = &mut entry.summary else { continue };
            match name_of(&entry.path).transpose() {
                Ok(name) => game.given_name = name,
                Err(problem) => self.name_problems.push(problem),
            }
        }
        for same_date in self.entries.chunk_by_mut(|one, other| one.date() == other.date()) {
            share_names(same_date);
        }
    }

    pub fn tries(&self, drill: &str) -> Tries {
        self.tries.get(drill).copied().unwrap_or_default()
    }

    /// Shows a game, and any copy of it, under a name that may not be on disk yet.
    pub fn rename(&mut self, id: GameId, name: &str) {
        for game in self.entries.iter_mut().filter_map(|entry| entry.summary.as_mut()) {
            if game.header.id() == id {
                game.given_name = Some(name.to_owned());
            }
        }
    }

    /// A round with a hint, a take-over or a chosen seed does not count.
    pub fn versus_record(&self, level: Level) -> Wins {
        self.wins.get(&level).copied().unwrap_or_default()
    }

    pub fn statistics(&self) -> &Statistics {
        &self.statistics
    }

    /// Each game that has been played, once, the latest first.
    pub fn latest(&self) -> impl Iterator<Item = &Header> {
        self.latest.iter().filter_map(|&index| Some(&self.entries[index].summary.as_ref()?.header))
    }

    /// The player's own rules that a set-up has, under the name that they were last played by.
    pub fn rules_of(&self, setup: Setup) -> Option<&RulesFile> {
        let rules = setup.own_rules?;
        self.latest().filter_map(Header::own_rules).find(|file| file.rules == *rules)
    }

    /// The names of recent games, each once, the latest first.
    pub fn names(&self, most: usize) -> Vec<&str> {
        let mut names = Vec::new();
        for game in self.entries.iter().filter_map(|entry| entry.summary.as_ref()).take(NAMES_FROM)
        {
            let name = game.given_name.as_ref().unwrap_or(&game.header.player).trim();
            if !name.is_empty() && !names.contains(&name) && names.len() < most {
                names.push(name);
            }
        }
        names
    }

    /// Of games that tie, the newest comes first.
    pub fn sorted(&self, order: Order) -> impl Iterator<Item = &Entry> {
        let indices = self.orders.get(order, &self.entries);
        indices.iter().filter_map(|&index| self.entries.get(index))
    }

    /// For each table, the choices that lead to it, in the order of the menus.
    pub fn ranked_choices(&self) -> Vec<Setup> {
        let best = self.tables.values().filter_map(|table| self.entries[table[0]].summary.as_ref());
        let mut choices: Vec<_> = best.map(|game| game.header.setup().choices()).collect();
        choices.sort_unstable();
        choices
    }

    /// Every ranked game of a table, the best first.
    pub fn ranking(&self, table: ScoreTable) -> impl Iterator<Item = (&Path, &Summary)> {
        let indices = self.tables.get(&table).map(Vec::as_slice).unwrap_or_default();
        let entries = indices.iter().map(|&index| &self.entries[index]);
        entries.filter_map(|entry| Some((entry.path.as_path(), entry.summary.as_ref()?)))
    }

    /// The best of the other games that this one is ranked against.
    pub fn best_rival(&self, game: &Summary) -> Option<&Summary> {
        self.ranking(game.table())
            .map(|(_, rival)| rival)
            .find(|rival| rival.header.id() != game.header.id())
    }

    /// The place that a result is congratulated on. A game with no points has earned none.
    pub fn earned_place(&self, game: &Summary) -> Option<usize> {
        if game.score > 0 { self.place_of(game) } else { None }
    }

    /// The game's place in the high scores, from 1, whether it has been catalogued yet or not.
    pub fn place_of(&self, game: &Summary) -> Option<usize> {
        let merit = game.merit()?;
        let is_better = |rival: &Summary| {
            let is_earlier = rival.header.date < game.header.date;
            rival.merit() > Some(merit) || (rival.merit() == Some(merit) && is_earlier)
        };
        let rivals = self.ranking(game.table()).take(PLACES);
        let place = 1 + rivals.filter(|(_, rival)| is_better(rival)).count();
        (place <= PLACES).then_some(place)
    }
}

/// `entries` are in the order of their dates.
fn count_wins(entries: &[Entry]) -> BTreeMap<Level, Wins> {
    let games = entries.iter().filter_map(|entry| entry.summary.as_ref());
    let mut rounds: Vec<_> = games
        .filter(|game| game.winner.is_some() && game.unranked == Some(Unranked::Match))
        .collect();
    // A record and its copy are one round.
    rounds.dedup_by_key(|round| (round.header.id(), round.score, round.duration));
    let mut by_level: BTreeMap<Level, Wins> = BTreeMap::new();
    for round in rounds {
        let players = round.header.players();
        if let Some(computer) = players.versus_level() {
            let wins = by_level.entry(computer).or_default();
            if round.winner == Some(players.own_seat()) {
                wins.won += 1;
            } else {
                wins.lost += 1;
            }
        }
    }
    by_level
}

fn latest(newest_first: &[Entry]) -> Vec<usize> {
    let mut seen = HashSet::new();
    let mut is_first = |game: &Summary| match GameKind::of(&game.header) {
        GameKind::Mode(mode) => {
            seen.insert((mode, game.header.setup().own_rules.filter(|_| mode == Mode::Custom)))
        }
        _ => false,
    };
    (0..newest_first.len())
        .filter(|&index| newest_first[index].summary.as_ref().is_some_and(&mut is_first))
        .collect()
}

fn share_names(entries: &mut [Entry]) {
    let games = entries.iter().filter_map(|entry| entry.summary.as_ref());
    let named: Vec<_> = games.filter(|game| game.given_name.is_some()).cloned().collect();
    for game in entries.iter_mut().filter_map(|entry| entry.summary.as_mut()) {
        if game.given_name.is_none()
            && let Some(twin) = named.iter().find(|twin| twin.header.id() == game.header.id())
        {
            game.given_name.clone_from(&twin.given_name);
        }
    }
}
