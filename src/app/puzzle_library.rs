//! The puzzles on offer. Those of the player's own are read, and made, in the background.

use super::{Executor, Job, Notice, Notices};
use crate::play::{Candidates, Review};
use crate::store::puzzles::{OwnPuzzles, Puzzles};
use crate::store::{Folders, Problem};

pub struct PuzzleLibrary {
    own: OwnPuzzles,
    puzzles: Puzzles,
    /// Until a puzzle is asked for, nothing is read.
    is_wanted: bool,
    is_stale: bool,
    loading: Option<Job<Puzzles>>,
    /// One for each review. They go on after it is closed, and say whether they made any.
    making: Vec<Option<Job<Result<bool, Problem>>>>,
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
        }
    }

    pub fn puzzles(&self) -> &Puzzles {
        &self.puzzles
    }

    pub fn want(&mut self) {
        self.is_wanted = true;
    }

    pub fn add_mistakes_of(&mut self, review: &Review, executor: &dyn Executor) {
        let (candidates, own) = (Candidates::of(review), self.own.clone());
        self.making.push(Some(Job::start(executor, move |is_cancelled| {
            let puzzles = candidates.puzzles(is_cancelled);
            let has_any = !puzzles.is_empty();
            puzzles.into_iter().try_for_each(|puzzle| own.save(puzzle))?;
            Ok(has_any)
        })));
    }

    pub fn load_if_stale(&mut self, executor: &dyn Executor) {
        if self.is_wanted && self.is_stale && self.loading.is_none() {
            self.is_stale = false;
            let own = self.own.clone();
            self.loading = Some(Job::start(executor, move |_| own.load()));
        }
    }

    pub fn poll(&mut self, notices: &mut Notices) {
        match Job::poll(&mut self.loading) {
            Some(Ok(puzzles)) => self.puzzles = puzzles,
            Some(Err(_)) => notices.say(Notice::JobFailed),
            None => {}
        }
        for outcome in self.making.iter_mut().filter_map(Job::poll) {
            self.is_stale = true;
            match outcome {
                Ok(Ok(true)) => notices.say(Notice::PuzzlesAdded),
                Ok(Ok(false)) => {}
                Ok(Err(problem)) => notices.report([problem]),
                Err(_) => notices.say(Notice::JobFailed),
            }
        }
        self.making.retain(Option::is_some);
    }
}
