//! Puzzles and drills: the one on screen, the next, and the player's own.

use super::App;
use crate::app::dealing::Then;
use crate::app::{Command, Notice, PuzzleLibrary, Signal};
use crate::engine::StartPosition;
use crate::play::LiveMatch;
use crate::store::games::Tries;
use crate::store::puzzles::{Pack, Place, Puzzle, Puzzles};
use crate::text::tr;

impl App {
    pub fn puzzles(&self) -> &Puzzles {
        self.puzzles.puzzles()
    }

    pub fn puzzle_library(&self) -> &PuzzleLibrary {
        &self.puzzles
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

    /// After the last one, the browser shows what is left.
    pub(super) fn go_to_next_puzzle(&mut self) {
        let id = self.session.shown().and_then(|shown| shown.header.puzzle.as_ref());
        match id.and_then(|id| self.puzzles().after(id)) {
            Some(next) => self.practise(next.puzzle.start_position(), Then::Play),
            None => self.run(Command::Puzzles),
        }
    }

    /// Returns its id. It takes the outlines of its first deal, which are in an order that can be built.
    pub(super) fn keep_drill(&mut self, mut drill: Puzzle, dealt: &StartPosition) -> String {
        drill.position.guide.clone_from(&dealt.position.guide);
        self.keep_puzzle(drill)
    }

    pub(super) fn keep_puzzle(&mut self, mut puzzle: Puzzle) -> String {
        self.puzzles.load_now(&*self.executor, &mut self.notices);
        if puzzle.title.is_empty() {
            puzzle.title = self.free_title();
        }
        self.notices.say(Notice::PuzzleKept);
        self.signals.push(Signal::PuzzleKept);
        self.puzzles.keep(puzzle, &mut self.saver)
    }

    /// Its place on the shelf would not do for a name, since that changes.
    fn free_title(&self) -> String {
        let made = || self.puzzles().of(Pack::Made);
        let titles =
            (made().count() + 1..).map(|number| tr!(self.text, "untitled", number = number));
        let mut free = titles.filter(|title| made().all(|place| place.puzzle.title != *title));
        free.next().unwrap_or_default()
    }

    /// A puzzle can always be opened again, so it is not kept unfinished.
    pub(super) fn give_up_puzzle(&mut self) {
        if self.session.unfinished().is_some_and(|game| game.header.puzzle.is_some()) {
            self.session.with_live(LiveMatch::end);
        }
    }
}
