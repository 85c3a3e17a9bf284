//! Dealing and starting a position, which may be a puzzle.

use std::path::Path;

use super::App;
use crate::app::dealing::{Dealing, Then};
use crate::app::{Command, FileOutcome, Notice, Reach, Signal};
use crate::engine::{Setup, StartPosition};
use crate::play::{Watched, random_seed};
use crate::store::Fault;
use crate::store::positions::{Drawing, Pages, Refusal};
use crate::store::puzzles::Puzzle;
use crate::store::record::{Header, SourceGame};
use crate::text::tr;

impl App {
    /// What the editor held last.
    pub fn kept_drawing(&self) -> &Drawing {
        self.drawing.drawing()
    }

    /// `drawing` is what the editor holds, while it is open.
    pub fn watch_goal(&mut self, drawing: Option<&Drawing>) {
        self.goal_check.watch(drawing, &*self.executor);
    }

    /// `None` until it is known.
    pub fn reach_of(&self, drawing: &Drawing) -> Option<Reach> {
        self.goal_check.of(drawing)
    }

    /// The high scores to open on. A position has none, so it gives way to the chosen game.
    pub fn high_score_choices(&self) -> Setup {
        if self.kind().starts_from_position() {
            self.next_setup().choices()
        } else {
            self.setup().choices()
        }
    }

    pub(super) fn stage_first_page(&mut self, path: &Path, pages: &Pages) {
        match pages.get(1).and_then(|page| page.to_play().start_position(random_seed())) {
            Ok(start) => {
                let drill = pages.drill(1).ok().map(|drill| Puzzle::new(drill, &pages.title(1)));
                self.practise(start, Then::Stage(drill.map(Box::new)));
            }
            Err(refusal) => self.notices.report([Fault::from(refusal).of(path)]),
        }
    }

    pub(super) fn stage(&mut self, start: StartPosition) {
        self.session.watch(Watched::staged(self.header_of(start)));
        self.note_new_game();
    }

    /// Nothing changes until it has been dealt. A game in progress is then set aside.
    pub(super) fn practise(&mut self, start: StartPosition, then: Then) {
        if start.position.is_dealt_afresh() {
            self.dealing = Dealing::start(start, then, &*self.executor);
        } else {
            self.begin_position(start, then);
        }
    }

    pub(super) fn drill(&mut self, drill: Puzzle) {
        self.practise(drill.start_position(), Then::Keep(Box::new(drill)));
    }

    pub(super) fn mirror(&mut self) {
        let Some(mut start) = self.session.shown().and_then(|shown| shown.header.start_position())
        else {
            return;
        };
        start.position = start.position.mirrored(start.setup.area);
        self.practise(
            start,
            if self.session.is_staged() { Then::Stage(None) } else { Then::Restart },
        );
    }

    pub(super) fn poll_dealing(&mut self) {
        match self.dealing.poll() {
            Some(_) if self.session.room().is_some() => self.notices.say(Notice::InRoom),
            Some((Ok(start), then)) => self.begin_position(start, then),
            Some((Err(why), _)) => {
                let problem =
                    Fault::from(Refusal::NoDeal(why)).of(Path::new(&tr!(self.text, "no-deal")));
                self.signals.push(Signal::File(FileOutcome::Failed(problem)));
            }
            None => {}
        }
    }

    fn begin_position(&mut self, mut start: StartPosition, then: Then) {
        if let Then::Keep(drill) = &then {
            start.puzzle = Some(self.keep_drill(Puzzle::clone(drill), &start));
        }
        if let Then::Stage(drill) = then {
            self.stage(start);
            self.offered_drill = drill.map(|drill| *drill);
            return self.signals.push(Signal::Staged);
        }
        let taken_from = self.source_of(&start);
        let mut header = self.header_of(start);
        header.taken_from = taken_from;
        if then == Then::Restart {
            self.session.restart(header);
        } else {
            self.give_up_puzzle();
            self.session.start(header);
        }
        self.note_new_game();
        self.signals.push(Signal::GameOpened);
        if then == Then::AskCoach {
            self.run(Command::Hint);
        }
    }

    /// The game on screen, or the one that it was taken from, if the position has its stack or its pieces.
    fn source_of(&self, start: &StartPosition) -> Option<SourceGame> {
        let shown = self.session.shown()?;
        let (own, taken) = (StartPosition::of(shown.game()).position, &start.position);
        let is_alike = own.stack == taken.stack || own.queue == taken.queue;
        (is_alike && start.puzzle.is_none()).then(|| shown.header.source())
    }

    pub(super) fn header_of(&self, start: StartPosition) -> Header {
        Header::of_start_position(start, &self.kept_options().player_name)
    }
}
