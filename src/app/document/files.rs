//! Files of the player's choice, which may hold a record or a position.

use std::path::PathBuf;

use super::App;
use crate::app::Signal;
use crate::app::positions::Finished;
use crate::play::Status;
use crate::store::Problem;
use crate::store::positions::Drawing;

impl App {
    /// A record shows once it has been read, and a position comes back as a signal.
    pub fn open_file(&mut self, path: PathBuf) {
        // It may be the record of the game in progress, which a pause brings up to date.
        self.session.pause();
        self.library.cancel_replay();
        self.position_files.open(path, &*self.executor);
    }

    pub fn save_position(&mut self, drawing: Drawing, path: PathBuf) {
        self.position_files.save(drawing, path, &*self.executor);
    }

    pub fn report(&mut self, problem: Problem) {
        self.notices.report([problem]);
    }

    pub(super) fn poll_files(&mut self) {
        // Opening a file pauses the game, so this one has started or resumed since.
        if self.session.status() == Status::Playing {
            self.position_files.cancel_opening();
        }
        for finished in self.position_files.poll(&mut self.notices) {
            match finished {
                Finished::Replay(loaded) => self.show_replay(*loaded),
                Finished::Other(outcome) => self.signals.push(Signal::File(outcome)),
            }
        }
    }
}
