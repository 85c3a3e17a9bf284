//! What advice costs: a game that goes on is no longer ranked, and a puzzle is solved with help.

use jiff::Timestamp;

use super::App;
use crate::app::Notice;
use crate::app::replay_mistakes::ReplayMistakes;
use crate::engine::Game;
use crate::play::{LiveMatch, Status};
use crate::store::record::{self};

impl App {
    /// In a puzzle that is lost, it starts again with the answer showing.
    pub(super) fn ask_for_hint(&mut self) {
        let is_stuck = self.session.status() == Status::Playing
            && self.session.game().is_some_and(Game::is_stuck);
        if is_stuck && self.kind().is_solvable() {
            self.session.with_live(LiveMatch::ask_for_first_step);
        } else {
            self.session.ask_for_hint(self.would_unrank_another());
        }
    }

    /// Whether a hint would cost a game that is not the one in play its ranking.
    pub fn would_unrank_another(&self) -> bool {
        self.studied().is_some_and(|game| self.is_at_stake(game))
    }

    /// The other game that advice on screen would be about.
    fn studied(&self) -> Option<Timestamp> {
        let header = self.session.shown()?.header;
        let is_another = self.session.playback().is_some() || header.taken_from.is_some();
        is_another.then(|| header.source().date)
    }

    pub(super) fn is_at_stake(&self, game: Timestamp) -> bool {
        self.unranked != Some(game)
            && !self.library.records_at_stake(game, &self.session).is_empty()
    }

    /// Always show hints and the marks of a replay have not been asked for, so they cost nothing.
    pub(super) fn offer_free_advice(&mut self) {
        let is_free = |game| self.library.catalog().is_some() && !self.is_at_stake(game);
        let is_free = self.studied().is_none_or(is_free);
        self.session.allow_unasked_hints(is_free);
        match self.session.playback() {
            Some(playback) if is_free => {
                self.replay_mistakes.seek(playback.replay(), &*self.executor)
            }
            Some(_) => {}
            None => self.replay_mistakes = ReplayMistakes::default(),
        }
    }

    pub(super) fn note_advice(&mut self) {
        let Some(header) = self.session.shown().map(|shown| shown.header) else { return };
        let has_advice = self.session.coaching().advice().is_some();
        // The answer to one deal is not that to the next.
        let has_one_answer = !self.is_dealt_afresh();
        if has_advice
            && has_one_answer
            && let Some(id) = header.source().puzzle
        {
            self.puzzles.note_answer_shown(&id);
        }
        if has_one_answer && let Some(id) = &header.puzzle {
            let is_known = self.puzzles.progress().is_answer_fresh(id, record::now());
            if is_known && self.session.status() == Status::Playing {
                self.session.with_live(LiveMatch::note_hint);
            }
        }
        if has_advice && let Some(game) = self.studied() {
            self.unrank(game);
        }
    }

    pub(super) fn unrank(&mut self, game: Timestamp) {
        if !self.is_at_stake(game) {
            return;
        }
        let records = self.library.records_at_stake(game, &self.session);
        let records: Vec<_> = records.into_iter().map(ToOwned::to_owned).collect();
        let outcome = records.iter().try_for_each(|path| self.session.note_hint_in(path));
        self.unranked = Some(game);
        self.library.mark_stale();
        match outcome {
            Ok(()) => self.notices.say(Notice::Unranked),
            Err(problem) => self.notices.report(Some(problem)),
        }
    }
}
