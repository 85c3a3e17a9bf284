//! Asks the coach on another thread, for hints and for the demo.

use std::path::PathBuf;

use super::app::App;
use super::dialogs::Dialog;
use crate::bot::Advice;
use crate::play::{Demo, Screen};
use crate::store::record::Origin;

impl App {
    pub fn ask_for_hint(&mut self) {
        self.session.ask_for_hint();
    }

    pub fn advice(&self) -> Option<&Advice> {
        self.session.advice()
    }

    /// One question at a time. The answer leads to a frame, and that to the next question.
    pub fn consult_coach(&mut self) {
        if self.is_coach_thinking {
            return;
        }
        let Some(question) = self.session.question() else { return };
        self.is_coach_thinking = self.in_background(
            move || (question.answer(), question),
            |app, (advice, question)| {
                app.is_coach_thinking = false;
                if let Some(advice) = advice {
                    app.session.take_advice(question, advice);
                }
            },
        );
    }

    pub fn start_demo(&mut self) {
        let demo = Demo::new(self.next_header(Origin::Coach), self.session.now());
        self.session.watch(Screen::Demo(demo));
    }

    /// The newest game that has ended, or else the one in progress.
    pub fn last_game(&self) -> Option<PathBuf> {
        let own = self.session.whole_record_path();
        let mut entries = self.shelf.catalog.iter().flat_map(|catalog| &catalog.entries);
        let ended =
            entries.find(|entry| entry.summary.as_ref().is_some_and(|game| game.ending.is_some()));
        let just_ended = own.filter(|path| !self.session.is_playing_from(path));
        just_ended.or(ended.map(|entry| entry.path.as_path())).or(own).map(PathBuf::from)
    }

    pub fn review_last_game(&mut self) {
        if let Some(path) = self.last_game() {
            self.open(|app| Dialog::review(app, path));
        }
    }
}
