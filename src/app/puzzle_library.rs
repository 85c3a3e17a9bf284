//! The puzzles on offer, and which are solved. The player's own are read, and made, in the background.

use super::saver::Saver;
use super::{Executor, Job, Notice, Notices};
use crate::play::{Candidates, Review};
use crate::store::puzzles::{OwnPuzzles, Pack, Place, Progress, Puzzle, Puzzles};
use crate::store::{Catalog, Folders, Problem, record};

pub struct PuzzleLibrary {
    folders: Folders,
    own: OwnPuzzles,
    puzzles: Puzzles,
    progress: Progress,
    has_progressed: bool,
    /// Until a puzzle is asked for, nothing is read.
    is_wanted: bool,
    loading: Option<Job<(Puzzles, Vec<Problem>)>>,
    /// One for each review. They go on after it is closed.
    making: Vec<Option<Job<Vec<Puzzle>>>>,
    was_last_review_in_vain: bool,
}

impl PuzzleLibrary {
    pub fn new(folders: &Folders, notices: &mut Notices) -> Self {
        Self {
            folders: folders.clone(),
            own: OwnPuzzles::new(folders),
            puzzles: Puzzles::default(),
            progress: Progress::load(folders)
                .map_err(|problem| notices.report_once([problem]))
                .unwrap_or_default(),
            has_progressed: false,
            is_wanted: false,
            loading: None,
            making: Vec::new(),
            was_last_review_in_vain: false,
        }
    }

    pub fn puzzles(&self) -> &Puzzles {
        &self.puzzles
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// With the number of its puzzles.
    pub fn solved_in(&self, pack: Pack) -> (usize, usize) {
        let is_solved = |place: &Place| self.progress.solved(&place.puzzle.id).is_some();
        (self.puzzles.of(pack).filter(is_solved).count(), self.puzzles.of(pack).count())
    }

    /// The first that is not solved, or else the first.
    pub fn next_in(&self, pack: Pack) -> Option<Place<'_>> {
        let is_open = |place: &Place| self.progress.solved(&place.puzzle.id).is_none();
        self.puzzles.of(pack).find(is_open).or(self.puzzles.of(pack).next())
    }

    pub fn was_last_review_in_vain(&self) -> bool {
        self.was_last_review_in_vain
    }

    pub fn is_making(&self) -> bool {
        !self.making.is_empty()
    }

    pub(super) fn load(&mut self, executor: &dyn Executor) {
        if !std::mem::replace(&mut self.is_wanted, true) {
            let own = self.own.clone();
            self.loading = Some(Job::start(executor, move |_| own.load()));
        }
    }

    /// For when the next step needs them.
    pub(super) fn load_now(&mut self, executor: &dyn Executor, notices: &mut Notices) {
        self.load(executor);
        let outcome = self.loading.take().map(Job::wait);
        self.take_loaded(outcome, notices);
    }

    fn take_loaded<E>(
        &mut self,
        outcome: Option<Result<(Puzzles, Vec<Problem>), E>>,
        notices: &mut Notices,
    ) {
        match outcome {
            Some(Ok((puzzles, problems))) => {
                self.puzzles = puzzles;
                notices.report(problems);
            }
            Some(Err(_)) => notices.say(Notice::JobFailed),
            None => {}
        }
    }

    /// Returns its id. The others must have been loaded.
    pub(super) fn keep(&mut self, puzzle: Puzzle, saver: &mut Saver) -> String {
        let (id, save) = self.own.add(puzzle, &mut self.puzzles);
        save.into_iter().for_each(|save| saver.push(save));
        id
    }

    pub(super) fn rename(&mut self, id: &str, title: &str, saver: &mut Saver) {
        self.puzzles.rename(id, title).into_iter().for_each(|save| saver.push(save));
    }

    pub(super) fn delete(&mut self, id: &str, saver: &mut Saver) {
        self.puzzles.delete(id).into_iter().for_each(|save| saver.push(save));
    }

    pub(super) fn add_mistakes_of(&mut self, review: &Review, executor: &dyn Executor) {
        self.load(executor);
        let candidates = Candidates::of(review);
        self.making
            .push(Some(Job::start(executor, move |is_cancelled| candidates.puzzles(is_cancelled))));
    }

    pub(super) fn note_games(&mut self, catalog: &Catalog) {
        let games = catalog.entries.iter().filter_map(|entry| entry.summary.as_ref());
        self.has_progressed |= self.progress.note_games(games);
    }

    pub(super) fn note_answer_shown(&mut self, id: &str) {
        self.has_progressed |= self.progress.note_answer_shown(id, record::now());
    }

    pub(super) fn save_progress(&mut self, saver: &mut Saver, notices: &mut Notices) {
        if std::mem::take(&mut self.has_progressed) {
            match self.progress.save(&self.folders) {
                Ok(save) => saver.push(save),
                Err(problem) => notices.report_once([problem]),
            }
        }
    }

    pub(super) fn poll(&mut self, saver: &mut Saver, notices: &mut Notices) {
        let outcome = Job::poll(&mut self.loading);
        self.take_loaded(outcome, notices);
        // A new puzzle must be told from those that are there.
        if self.loading.is_some() {
            return;
        }
        let outcomes: Vec<_> = self.making.iter_mut().filter_map(Job::poll).collect();
        self.making.retain(Option::is_some);
        for outcome in outcomes {
            match outcome {
                Ok(made) if made.is_empty() => self.was_last_review_in_vain = true,
                Ok(made) => {
                    self.add(made, saver);
                    notices.say(Notice::PuzzlesAdded);
                }
                Err(_) => notices.say(Notice::JobFailed),
            }
        }
    }

    /// Waits for those that are being made.
    pub(super) fn finish(&mut self, saver: &mut Saver) {
        if self.is_making()
            && let Some(Ok((puzzles, _))) = self.loading.take().map(Job::wait)
        {
            self.puzzles = puzzles;
        }
        for job in std::mem::take(&mut self.making).into_iter().flatten() {
            self.add(job.wait().unwrap_or_default(), saver);
        }
    }

    fn add(&mut self, made: Vec<Puzzle>, saver: &mut Saver) {
        self.was_last_review_in_vain = false;
        for puzzle in made {
            self.keep(puzzle, saver);
        }
    }
}
