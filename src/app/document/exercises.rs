//! Practising a position, which may be a puzzle.

use super::App;
use crate::app::Command;
use crate::engine::{Exercise, Setup};
use crate::play::{Screen, Status};
use crate::store::Category;
use crate::store::puzzles::{Place, Puzzles};
use crate::store::record::Header;

impl App {
    /// The position on screen, unless it is hidden or has no piece in play.
    pub fn exercise_here(&self) -> Option<Exercise> {
        let game = self.session.studied_game()?;
        Some(Exercise::of(game))
    }

    pub fn puzzles(&self) -> &Puzzles {
        self.puzzles.puzzles()
    }

    /// The one on screen.
    pub fn puzzle(&self) -> Option<Place<'_>> {
        self.puzzles().find(self.session.shown_puzzle()?)
    }

    /// The high scores to open on. A position has none, so it gives way to the chosen game.
    pub fn score_table(&self) -> Setup {
        if self.session.shows_position() {
            self.next_setup().choices()
        } else {
            self.setup().choices()
        }
    }

    pub fn is_playing_puzzle(&self) -> bool {
        self.session.status() != Status::Watching && self.puzzle().is_some()
    }

    /// What Restart gives: the position on screen, or else a game of the chosen mode.
    pub fn category(&self) -> Category {
        match self.session.shown_header() {
            Some(header) if header.position.is_some() && !self.has_chosen_next => {
                Category::of(header)
            }
            _ => Category::Mode(self.options().mode),
        }
    }

    /// After the last one, the browser shows what is left.
    pub(super) fn go_to_next_puzzle(&mut self) {
        let played = self.session.shown_header().and_then(Header::exercise);
        match played.and_then(|played| self.puzzles().after(&played)) {
            Some(next) => self.practise(next),
            None => self.run(Command::Puzzles),
        }
    }

    /// Shows a position, which Start then begins.
    pub fn stage(&mut self, exercise: Exercise) {
        self.session.watch(Screen::staged(self.header_of(exercise)));
        self.follow_new_game();
    }

    /// The game in progress is set aside.
    pub fn practise(&mut self, exercise: Exercise) {
        self.give_up_puzzle();
        self.session.start(self.header_of(exercise));
        self.follow_new_game();
    }

    /// A puzzle can always be opened again, so it is not kept unfinished.
    pub(super) fn give_up_puzzle(&mut self) {
        if self.session.unfinished().is_some_and(|game| game.header.puzzle.is_some()) {
            self.session.end();
        }
    }

    pub(super) fn header_of(&self, exercise: Exercise) -> Header {
        Header::of_exercise(exercise, &self.kept_options().player_name)
    }
}
