//! The puzzles on offer. Those of the player's own are read, and made, in the background.

use super::saver::Saver;
use super::{Executor, Job, Notice, Notices};
use crate::play::{Candidates, Review};
use crate::store::Folders;
use crate::store::puzzles::{OwnPuzzles, Puzzle, Puzzles};

pub struct PuzzleLibrary {
    own: OwnPuzzles,
    puzzles: Puzzles,
    /// Until a puzzle is asked for, nothing is read.
    is_wanted: bool,
    is_stale: bool,
    loading: Option<Job<Puzzles>>,
    /// One for each review. They go on after it is closed.
    making: Vec<Option<Job<Vec<Puzzle>>>>,
    /// How many new ones are on their way to the disk.
    unsaved: usize,
}

impl PuzzleLibrary {
    pub fn new(folders: &Folders) -> Self {
        Self {
            own: OwnPuzzles::new(folders),
            puzzles: Puzzles::default(),
            is_wanted: false,
            is_stale: true,
            loading: None,
            making: Vec::new(),
            unsaved: 0,
        }
    }

    pub fn puzzles(&self) -> &Puzzles {
        &self.puzzles
    }

    pub fn want(&mut self) {
        self.is_wanted = true;
    }

    pub fn add_mistakes_of(&mut self, review: &Review, executor: &dyn Executor) {
        let candidates = Candidates::of(review);
        self.making
            .push(Some(Job::start(executor, move |is_cancelled| candidates.puzzles(is_cancelled))));
    }

    pub fn load_if_stale(&mut self, executor: &dyn Executor) {
        if self.is_wanted && self.is_stale && self.loading.is_none() {
            self.is_stale = false;
            let own = self.own.clone();
            self.loading = Some(Job::start(executor, move |_| own.load()));
        }
    }

    pub fn poll(&mut self, saver: &mut Saver, notices: &mut Notices) {
        match Job::poll(&mut self.loading) {
            Some(Ok(puzzles)) => self.puzzles = puzzles,
            Some(Err(_)) => notices.say(Notice::JobFailed),
            None => {}
        }
        for outcome in self.making.iter_mut().filter_map(Job::poll) {
            let Ok(puzzles) = outcome else {
                notices.say(Notice::JobFailed);
                continue;
            };
            for puzzle in puzzles {
                saver.push(self.own.save(puzzle));
            }
            self.unsaved = saver.count_in(self.own.folder());
        }
        self.making.retain(Option::is_some);
    }

    pub fn is_making(&self) -> bool {
        !self.making.is_empty()
    }

    /// Waits for those that are being made.
    pub fn finish(&mut self, saver: &mut Saver) {
        for job in self.making.drain(..).flatten() {
            for puzzle in job.wait().unwrap_or_default() {
                saver.push(self.own.save(puzzle));
            }
        }
    }

    /// They are read back once the disk has them.
    pub fn announce_saved(&mut self, saver: &Saver, notices: &mut Notices) {
        let unsaved = saver.count_in(self.own.folder());
        if unsaved < self.unsaved {
            self.unsaved = unsaved;
            self.is_stale = true;
            notices.say(Notice::PuzzlesAdded);
        }
    }
}
