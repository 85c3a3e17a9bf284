//! What the window does with stored games: list, resume, watch and take over.

use std::path::{Path, PathBuf};

use super::app::App;
use crate::play::{Playback, Replay, SaveEvent, Screen};
use crate::store::games::EXTENSION;
use crate::store::record::{self, LoadedRecord, Moment, Record};
use crate::store::{Catalog, Fault, Problem};

#[derive(Default)]
pub struct Shelf {
    /// `None` until it has been read once.
    pub catalog: Option<Catalog>,
    /// Counts the readings asked for, so that a late one cannot replace a newer.
    readings: u64,
}

impl App {
    /// The catalog waits for the first frame, so that many games cannot slow the start.
    pub fn read_catalog_once(&mut self) {
        if self.shelf.readings == 0 {
            self.refresh_catalog();
        }
    }

    pub fn refresh_catalog(&mut self) {
        self.shelf.readings += 1;
        let (games, reading) = (self.session.games().clone(), self.shelf.readings);
        self.in_background(
            move || games.catalog(),
            move |app, catalog| {
                if app.shelf.readings == reading {
                    app.shelf.catalog = Some(catalog);
                }
            },
        );
    }

    pub fn follow_news(&mut self) {
        for news in self.session.take_save_events() {
            match news {
                SaveEvent::Problem(problem) => self.report([problem]),
                SaveEvent::CaughtUp => {
                    let is_record =
                        |problem: &Problem| problem.file.extension() == Some(EXTENSION.as_ref());
                    self.notices.withdraw(|problem| {
                        is_record(problem) && matches!(problem.fault, Fault::Unwritable(_))
                    });
                    self.notices.say("caught-up");
                }
                SaveEvent::SetAside => self.notices.say("set-aside"),
                SaveEvent::ListChanged => self.refresh_catalog(),
            }
        }
    }

    pub fn resume_last_game(&mut self) {
        match self.session.games().played_last().map(|path| self.continue_game(&path)) {
            Some(Err(Problem { fault: Fault::InUse, .. })) => self.notices.say("last-game-in-use"),
            Some(Err(problem)) => self.report([problem]),
            _ => {}
        }
    }

    pub fn continue_game(&mut self, path: &Path) -> Result<(), Problem> {
        self.session.continue_from(path)?;
        self.forget_last_game();
        Ok(())
    }

    pub fn watch(&mut self, path: PathBuf) {
        // It may be the record of the game in progress.
        self.session.pause();
        self.in_background(
            move || record::read(&path).map(|reading| prepare(reading, &path)),
            |app, read| match read {
                Ok(prepared) => app.show_replay(prepared),
                Err(problem) => app.report([problem]),
            },
        );
    }

    pub fn show_replay(&mut self, (replay, damage): (Replay, Option<Problem>)) {
        self.report(damage);
        self.dialog.take_if(|dialog| !dialog.has_edits());
        self.session.watch(Screen::Playback(Playback::new(replay, self.session.now())));
        if self.dialog.is_some() {
            self.session.pause();
        }
    }

    pub fn watch_last_game(&mut self) {
        if let Some(path) = self.session.whole_record_path() {
            self.watch(path.to_owned());
        }
    }

    /// A replay is taken over paused, and a demo on the move.
    pub fn take_over_show(&mut self) {
        self.session.take_over_screen(&self.options_file.get().player_name);
        self.forget_last_game();
    }

    pub fn take_over(&mut self, record: &Record, at: Moment) {
        self.session.take_over(record, at, &self.options_file.get().player_name);
        self.forget_last_game();
    }
}

/// The slow part of opening a replay.
pub fn prepare(reading: LoadedRecord, path: &Path) -> (Replay, Option<Problem>) {
    let damage = reading.damage(path);
    (Replay::new(reading.record), damage)
}
