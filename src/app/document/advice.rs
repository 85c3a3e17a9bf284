//! What advice costs: a game that goes on is no longer ranked, and a puzzle is solved with help.

use super::App;
use crate::app::Notice;
use crate::engine::Game;
use crate::play::{LiveMatch, Status};
use crate::store::record::{self, GameId};

impl App {
    /// In a puzzle that is lost, it starts again with the answer showing.
    pub(super) fn ask_for_hint(&mut self) {
        let is_stuck = self.session.status() == Status::Playing
            && self.session.game().is_some_and(Game::is_stuck);
        if is_stuck && self.kind().is_solvable() {
            self.session.with_live(LiveMatch::ask_for_first_step);
        } else {
            self.session.ask_for_hint(self.studied().is_some_and(|game| self.is_at_stake(game)));
        }
    }

    /// The other game that advice on screen would be about.
    pub(super) fn studied(&self) -> Option<GameId> {
        match self.session.playback() {
            Some(playback) => Some(playback.replay().record().header.id()),
            None => self.taken_from.filter(|_| !self.session.is_demo()),
        }
    }

    pub(super) fn is_at_stake(&self, game: GameId) -> bool {
        self.unranked != Some(game)
            && !self.library.records_at_stake(game, &self.session).is_empty()
    }

    pub(super) fn note_advice(&mut self) {
        if let Some(id) = self.session.shown().and_then(|shown| shown.header.puzzle.as_deref()) {
            if self.session.coaching().advice().is_some() {
                self.puzzles.note_answer_shown(id);
            }
            let is_known = self.puzzles.progress().is_answer_fresh(id, record::now());
            if is_known && self.session.status() == Status::Playing {
                self.session.with_live(LiveMatch::note_hint);
            }
        }
        if self.session.coaching().advice().is_some()
            && let Some(game) = self.studied()
        {
            self.unrank(game);
        }
    }

    pub(super) fn unrank(&mut self, game: GameId) {
        if !self.is_at_stake(game) {
            return;
        }
        let records = self.library.records_at_stake(game, &self.session);
        let records: Vec<_> = records.into_iter().map(ToOwned::to_owned).collect();
        for path in records {
            self.notices.report(self.session.note_hint_in(&path).err());
        }
        self.unranked = Some(game);
        self.library.mark_stale();
        self.notices.say(Notice::Unranked);
    }
}
