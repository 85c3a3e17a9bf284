//! Reviewing a game, and what follows from that.

use std::path::PathBuf;

use super::App;
use crate::app::reviewing::Reviewing;
use crate::app::{DialogKind, Notice, ReviewState, Signal};
use crate::store::record::Moment;

impl App {
    pub fn start_review(&mut self, path: PathBuf) {
        self.open(DialogKind::Review);
        self.reviewing = Reviewing::start(path, &*self.executor);
    }

    /// Cancels the work, if it is still going on.
    pub fn close_review(&mut self) {
        self.reviewing = Reviewing::default();
    }

    /// Takes the reviewed game over at one of its pieces.
    pub fn try_again(&mut self, at: Moment) {
        if let ReviewState::Ready(review) = self.reviewing.state() {
            let record = review.replay.record();
            let player = &self.options_file.get().player_name;
            self.session.take_over(record, at, player, record.header.players().own_seat());
            self.follow_new_game();
        }
    }

    /// Its work has just ended.
    pub(super) fn follow_review(&mut self) {
        let ReviewState::Ready(review) = self.reviewing.state() else {
            return self.signals.push(Signal::ReviewFailed);
        };
        if self.library.is_secret(review.replay.record(), &self.session) {
            self.close_review();
            self.notices.say(Notice::TimedGameHidden);
            self.signals.push(Signal::ReviewFailed);
        } else {
            self.puzzles.add_mistakes_of(review, &*self.executor);
        }
    }
}
