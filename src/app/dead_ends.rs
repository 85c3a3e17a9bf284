//! Finds out, in the background, whether the position in play can still be solved, and if not, why.

use super::{Executor, Job};
use crate::coach::{self, DeadEnd};
use crate::engine::Game;

#[derive(Default)]
pub struct DeadEnds {
    /// As it was when the last search began.
    asked: Option<Game>,
    job: Option<Job<Option<DeadEnd>>>,
    found: Option<DeadEnd>,
}

impl DeadEnds {
    fn is_about(&self, game: &Game) -> bool {
        self.asked.as_ref().is_some_and(|asked| {
            (asked.board(), asked.tally().pieces) == (game.board(), game.tally().pieces)
                && (asked.last_locked(), asked.goal()) == (game.last_locked(), game.goal())
        })
    }

    /// `game` is the position in play, if there is one.
    pub fn watch(&mut self, game: Option<&Game>, executor: &dyn Executor) {
        let Some(game) = game.filter(|game| game.tally().pieces > 0) else {
            return *self = Self::default();
        };
        if !self.is_about(game) {
            let asked = game.clone();
            let job =
                Job::start(executor, move |is_cancelled| coach::dead_end(&asked, is_cancelled));
            *self = Self { asked: Some(game.clone()), job: Some(job), found: None };
        }
    }

    /// Nobody has asked, so a failure only leaves the reason out.
    pub fn poll(&mut self) {
        if let Some(Ok(found)) = Job::poll(&mut self.job) {
            self.found = found;
        }
    }

    pub fn of(&self, game: &Game) -> Option<&DeadEnd> {
        self.found.as_ref().filter(|_| self.is_about(game))
    }
}
