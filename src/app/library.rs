//! The stored games: their catalog, and which of them may be shown.

use std::path::{Path, PathBuf};

use jiff::Timestamp;

use super::names::Names;
use super::puzzle_library::PuzzleLibrary;
use super::{Executor, Job, Notice, Notices};
use crate::play::Session;
use crate::store::record::{Header, Record};
use crate::store::{Catalog, GameKind, Games, Summary};

pub struct Library {
    games: Games,
    /// `None` until it has been read once.
    catalog: Option<Catalog>,
    /// The catalog's games that can go on to count. Every frame with advice looks through these.
    at_stake: Vec<(Timestamp, PathBuf)>,
    is_stale: bool,
    scan: Option<Job<Catalog>>,
}

impl Library {
    pub fn new(games: Games) -> Self {
        Self { games, catalog: None, at_stake: Vec::new(), is_stale: true, scan: None }
    }

    pub fn catalog(&self) -> Option<&Catalog> {
        self.catalog.as_ref()
    }

    /// The newest game that has ended, or else the one in progress. A position counts only while it is
    /// on screen, and a puzzle never.
    pub fn last_game<'a>(&'a self, session: &'a Session) -> Option<&'a Path> {
        let is_solvable = session.own_kind().is_some_and(GameKind::is_solvable);
        let own = session.records().whole_path().filter(|_| !is_solvable);
        if own.is_some_and(|path| !session.records().is_in_use(path)) {
            return own;
        }
        self.newest_ended().or(own)
    }

    /// Whether this is, or is a copy of, one of the player's games that must not be shown yet.
    pub fn is_secret(&self, record: &Record, session: &Session) -> bool {
        if record.ending.is_some() || record.marks.hinted {
            return false;
        }
        let is_it = |game: &Summary| game.header.id() == record.header.id() && game.is_secret();
        let mut stored = self.catalog.iter().flat_map(|catalog| &catalog.entries);
        session.unfinished().as_ref().is_some_and(is_it)
            || stored.any(|entry| entry.summary.as_ref().is_some_and(is_it))
    }

    pub fn game_in(&self, record: &Path) -> Option<&Summary> {
        self.catalog()?.entries.iter().find(|entry| entry.path == record)?.summary.as_ref()
    }

    /// The records in which the game that began at this date can still go on to count.
    pub fn records_at_stake<'a>(&'a self, game: Timestamp, session: &'a Session) -> Vec<&'a Path> {
        let is_it = |summary: &Summary| summary.is_at_stake() && summary.header.date == game;
        let in_play =
            session.records().latest_path().filter(|path| session.records().is_in_use(path));
        let stored =
            self.at_stake.iter().filter(|(date, path)| *date == game && Some(&**path) != in_play);
        let own = in_play.filter(|_| session.unfinished().as_ref().is_some_and(is_it));
        stored.map(|(_, path)| path.as_path()).chain(own).collect()
    }

    pub fn latest_game(&self, place: usize) -> Option<&Header> {
        self.catalog()?.latest().nth(place)
    }

    pub fn newest_game(&self) -> Option<&Summary> {
        self.catalog()?.entries.first()?.summary.as_ref()
    }

    /// The name that a game shows, where that is not the one in its record.
    pub fn given_name(&self, record: &Path) -> Option<String> {
        let game = self.game_in(record)?;
        game.given_name.clone().filter(|name| *name != game.header.player)
    }

    pub fn show_names(&mut self, names: &Names) {
        if let Some(catalog) = &mut self.catalog {
            names.put_in(catalog);
        }
    }

    pub fn mark_stale(&mut self) {
        self.is_stale = true;
    }

    /// One scan runs at a time. The next finds in the index what this one has read.
    pub fn scan_if_stale(&mut self, executor: &dyn Executor) {
        if self.is_stale && self.scan.is_none() {
            self.is_stale = false;
            let games = self.games.clone();
            let is_first = self.catalog.is_none();
            self.scan = Some(Job::start(executor, move |_| {
                if is_first {
                    games.clear_leftovers();
                }
                games.catalog()
            }));
        }
    }

    pub fn poll(&mut self, names: &Names, puzzles: &mut PuzzleLibrary, notices: &mut Notices) {
        match Job::poll(&mut self.scan) {
            Some(Ok(catalog)) => {
                notices.report_once(catalog.name_problems.iter().cloned());
                puzzles.note_games(&catalog);
                self.at_stake = games_at_stake(&catalog);
                self.catalog = Some(catalog);
                self.show_names(names);
            }
            Some(Err(_)) => notices.say(Notice::JobFailed),
            None => {}
        }
    }

    fn newest_ended(&self) -> Option<&Path> {
        let mut entries = self.catalog()?.entries.iter();
        let is_wanted = |game: &Summary| game.ending.is_some() && game.header.position.is_none();
        let ended = entries.find(|entry| entry.summary.as_ref().is_some_and(is_wanted));
        Some(&ended?.path)
    }
}

fn games_at_stake(catalog: &Catalog) -> Vec<(Timestamp, PathBuf)> {
    let mut games = Vec::new();
    for entry in &catalog.entries {
        if let Some(game) = entry.summary.as_ref().filter(|game| game.is_at_stake()) {
            games.push((game.header.date, entry.path.clone()));
        }
    }
    games
}
