//! Practising a position, which may be a puzzle.

use std::path::Path;

use super::App;
use crate::app::{Command, PuzzleLibrary, Signal};
use crate::engine::{Setup, StartPosition};
use crate::play::{LiveMatch, Watched, random_seed};
use crate::store::Fault;
use crate::store::positions::{Drawing, Pages};
use crate::store::puzzles::{Place, Puzzles};
use crate::store::record::Header;
use crate::store::record::Source;

impl App {
    pub fn puzzles(&self) -> &Puzzles {
        self.puzzles.puzzles()
    }

    pub fn puzzle_library(&self) -> &PuzzleLibrary {
        &self.puzzles
    }

    /// What the editor held last.
    pub fn kept_drawing(&self) -> &Drawing {
        self.drawing.drawing()
    }

    /// The one on screen.
    pub fn puzzle(&self) -> Option<Place<'_>> {
        self.puzzles().find(self.session.shown()?.header.puzzle.as_ref()?)
    }

    /// The high scores to open on. A position has none, so it gives way to the chosen game.
    pub fn high_score_choices(&self) -> Setup {
        if self.kind().starts_from_position() {
            self.next_setup().choices()
        } else {
            self.setup().choices()
        }
    }

    /// After the last one, the browser shows what is left.
    pub(super) fn go_to_next_puzzle(&mut self) {
        let played = self.session.shown().and_then(|shown| shown.header.start_position());
        match played.and_then(|played| self.puzzles().after(&played)) {
            Some(next) => self.practise(next),
            None => self.run(Command::Puzzles),
        }
    }

    pub(super) fn stage_first_page(&mut self, path: &Path, pages: &Pages) {
        match pages.get(1).and_then(|page| page.to_play().start_position(random_seed())) {
            Ok(start) => {
                self.stage(start);
                self.signals.push(Signal::Staged);
            }
            Err(refusal) => self.notices.report([Fault::from(refusal).of(path)]),
        }
    }

    pub(super) fn stage(&mut self, start: StartPosition) {
        self.session.watch(Watched::staged(self.header_of(start)));
        self.note_new_game();
    }

    /// The game in progress is set aside.
    pub(super) fn practise(&mut self, start: StartPosition) {
        let taken_from = self.source_of(&start);
        self.give_up_puzzle();
        let mut header = self.header_of(start);
        header.taken_from = taken_from;
        self.session.start(header);
        self.note_new_game();
        self.signals.push(Signal::GameOpened);
    }

    /// The game on screen, or the one that it was taken from, if the position has its stack or its pieces.
    fn source_of(&self, start: &StartPosition) -> Option<Source> {
        let shown = self.session.shown()?;
        let (own, taken) = (StartPosition::of(shown.game()).position, &start.position);
        let is_alike = own.stack == taken.stack || own.queue == taken.queue;
        (is_alike && start.puzzle.is_none()).then(|| shown.header.source())
    }

    /// A puzzle can always be opened again, so it is not kept unfinished.
    pub(super) fn give_up_puzzle(&mut self) {
        if self.session.unfinished().is_some_and(|game| game.header.puzzle.is_some()) {
            self.session.with_live(LiveMatch::end);
        }
    }

    pub(super) fn header_of(&self, start: StartPosition) -> Header {
        Header::of_start_position(start, &self.kept_options().player_name)
    }
}
