//! Reviewing a game, and what follows from that.

use std::path::PathBuf;

use super::App;
use crate::app::reviewing::Reviewing;
use crate::app::{DialogKind, Notice, ReviewState, Signal};
use crate::store::record::Moment;

impl App {
    pub fn first_reviewed_piece(&self) -> Option<usize> {
        self.reviewing.first_piece
    }

    /// The replay on screen, or else the last game.
    pub(super) fn review_latest(&mut self) {
        match self.replay_path.clone().filter(|_| self.session.playback().is_some()) {
            Some(path) if self.would_unrank_another() => {
                self.signals.push(Signal::ConfirmReview(path))
            }
            Some(path) => self.start_review(path),
            None => {
                if let Some(path) = self.library.last_game(&self.session) {
                    self.ask_to_review(path.to_owned());
                }
            }
        }
    }

    /// A game that is still to count is reviewed only once the player has agreed to unrank it.
    pub(super) fn ask_to_review(&mut self, path: PathBuf) {
        let game = if self.session.records().is_in_use(&path) {
            self.session.unfinished()
        } else {
            self.library.game_in(&path).cloned()
        };
        if game.is_some_and(|game| !game.is_secret() && self.is_at_stake(game.header.source().date))
        {
            self.signals.push(Signal::ConfirmReview(path));
        } else {
            self.start_review(path);
        }
    }

    pub(super) fn start_review(&mut self, path: PathBuf) {
        self.open(DialogKind::Review);
        let shown = self.session.playback().map(|playback| &playback.replay().record().header);
        let shown = shown.filter(|_| self.replay_path.as_ref() == Some(&path));
        let seat = shown.and_then(|header| header.room.as_ref()?.seen_from);
        self.reviewing = Reviewing::start(path, seat, &*self.executor);
    }

    pub(super) fn play_from(&mut self, at: Moment) {
        if let ReviewState::Ready(review) = self.reviewing.state() {
            let record = review.replay.record();
            let player = &self.options_file.get().player_name;
            self.session.take_over(record, at, player, record.header.players().own_seat());
            self.note_new_game();
            self.signals.push(Signal::GameOpened);
        }
    }

    pub(super) fn poll_review(&mut self) {
        let Some(outcome) = self.reviewing.poll(&mut self.notices) else { return };
        let ReviewState::Ready(review) = self.reviewing.state() else {
            self.signals.push(Signal::ReviewFailed);
            return self.signals.extend(outcome.err().map(Signal::Failed));
        };
        if self.library.is_secret(review.replay.record(), &self.session) {
            self.reviewing = Reviewing::default();
            self.notices.say(Notice::TimedGameHidden);
            self.signals.push(Signal::ReviewFailed);
        } else {
            self.puzzles.add_mistakes_of(review, &*self.executor);
            self.unrank(review.replay.record().header.source().date);
        }
    }
}
