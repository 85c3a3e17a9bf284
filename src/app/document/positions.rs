//! Practising a position, which may be a puzzle.

use std::path::Path;

use super::App;
use crate::app::dealing::{Dealing, Then};
use crate::app::{Command, FileOutcome, Notice, PuzzleLibrary, Reach, Signal};
use crate::engine::{Setup, StartPosition};
use crate::play::{LiveMatch, Watched, random_seed};
use crate::store::Fault;
use crate::store::games::Tries;
use crate::store::positions::{Drawing, Pages, Refusal};
use crate::store::puzzles::{Place, Puzzle, Puzzles};
use crate::store::record::{Header, Source};
use crate::text::tr;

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

    /// How the tries of a drill have gone.
    pub fn tries(&self, id: &str) -> Tries {
        self.catalog().map(|catalog| catalog.tries(id)).unwrap_or_default()
    }

    /// Whether the drill on screen is the other way round.
    pub fn is_mirrored(&self) -> bool {
        let dealt = self.session.shown().and_then(|shown| shown.header.position.as_ref());
        dealt.zip(self.puzzle()).is_some_and(|(dealt, place)| {
            let is_as_drawn =
                |target| place.puzzle.position.guide.iter().any(|it| it.target == target);
            !dealt.guide.iter().all(|outline| is_as_drawn(outline.target))
        })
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

    /// After the last one, the browser shows what is left.
    pub(super) fn go_to_next_puzzle(&mut self) {
        let id = self.session.shown().and_then(|shown| shown.header.puzzle.as_ref());
        match id.and_then(|id| self.puzzles().after(id)) {
            Some(next) => self.practise(next.puzzle.start_position(), Then::Play),
            None => self.run(Command::Puzzles),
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

    /// Returns its id. It takes the outlines of its first deal, which are in an order that can be built.
    pub(super) fn keep_drill(&mut self, mut drill: Puzzle, dealt: &StartPosition) -> String {
        drill.position.guide.clone_from(&dealt.position.guide);
        self.keep_puzzle(drill)
    }

    pub(super) fn keep_puzzle(&mut self, puzzle: Puzzle) -> String {
        self.puzzles.load_now(&*self.executor, &mut self.notices);
        self.notices.say(Notice::PuzzleKept);
        self.signals.push(Signal::PuzzleKept);
        self.puzzles.keep(puzzle, &mut self.saver)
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
