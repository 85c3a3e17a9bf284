//! Runs the syncs of records and the saves of options and names in the background, and tells how
//! they went.

use std::io;
use std::path::Path;
use std::time::Duration;

use super::names::{Names, SavedName};
use super::{Executor, Job, Notice, Notices};
use crate::play::{RETRY, Session};
use crate::store::options::Saved;
use crate::store::{Fault, OptionsFile, Problem};

#[derive(Default)]
pub struct Saving {
    sync: Option<Job<Result<(), Problem>>>,
    /// The failure that the banner was given, while it lasts.
    record_failure: Option<Problem>,
    options: Attempts<Saved>,
    names: Attempts<Vec<SavedName>>,
    /// Whether something that had failed is now on disk, and the player has yet to be told.
    has_caught_up: bool,
}

impl Saving {
    pub fn deadline(&self) -> Option<Duration> {
        [self.options.retry_at, self.names.retry_at].into_iter().flatten().min()
    }

    pub fn is_under_way(&self) -> bool {
        self.sync.is_some() || self.options.job.is_some() || self.names.job.is_some()
    }

    pub fn have_options_failed(&self) -> bool {
        self.options.failure.is_some()
    }

    /// One sync and one save run at a time. What comes meanwhile shares the next.
    pub fn start(
        &mut self,
        session: &mut Session,
        options: &mut OptionsFile,
        executor: &dyn Executor,
    ) {
        if self.sync.is_none()
            && let Some(batch) = session.start_sync()
        {
            self.sync = Some(Job::start(executor, move |_| batch.run()));
        }
        if self.options.may_start(session.now(), options.has_new_changes())
            && let Some(save) = options.start_save()
        {
            self.options.start(executor, move || save.run());
        }
    }

    pub fn poll(
        &mut self,
        session: &mut Session,
        options: &mut OptionsFile,
        notices: &mut Notices,
    ) {
        if let Some(outcome) = Job::poll(&mut self.sync) {
            let outcome = outcome.unwrap_or_else(|_| Err(no_thread(&session.games().folder())));
            session.finish_sync(outcome);
        }
        let Some(outcome) = Job::poll(&mut self.options.job) else { return };
        let outcome = match outcome {
            Ok(saved) => options.finish_save(saved),
            Err(_) => Err(no_thread(options.path())),
        };
        self.has_caught_up |= self.options.take_outcome(outcome, session.now(), notices);
    }

    /// Takes in the last save of the names, and starts the next if one is due.
    pub fn save_names(
        &mut self,
        names: &mut Names,
        session: &Session,
        executor: &dyn Executor,
        notices: &mut Notices,
    ) {
        if let Some(outcome) = Job::poll(&mut self.names.job) {
            let outcome = match outcome {
                Ok(saved) => names.finish_save(saved),
                Err(_) => Err(no_thread(&session.games().folder())),
            };
            self.has_caught_up |= self.names.take_outcome(outcome, session.now(), notices);
        }
        if self.names.job.is_none() && names.is_saved() {
            // The game whose name had failed may have been deleted.
            self.names.retry_at = None;
            withdraw(&mut self.names.failure, notices);
        }
        if self.names.may_start(session.now(), names.has_new_changes())
            && let Some(save) = names.start_save()
        {
            self.names.start(executor, move || save.run());
        }
    }

    pub fn records_failed(&mut self, problem: Problem, notices: &mut Notices) {
        report(&mut self.record_failure, problem, notices);
    }

    pub fn records_caught_up(&mut self, notices: &mut Notices) {
        self.has_caught_up |= withdraw(&mut self.record_failure, notices);
    }

    pub fn records_given_up(&mut self, notices: &mut Notices) {
        withdraw(&mut self.record_failure, notices);
    }

    pub fn say_all_clear(&mut self, is_all_saved: bool, notices: &mut Notices) {
        if self.has_caught_up && is_all_saved {
            self.has_caught_up = false;
            notices.say(Notice::CaughtUp);
        }
    }

    /// Saves everything, and waits for the disk. An older save must not land after the last one.
    pub fn finish(&mut self, session: &mut Session, options: &mut OptionsFile, names: &mut Names) {
        if let Some(Ok(outcome)) = self.sync.take().map(Job::wait) {
            session.finish_sync(outcome);
        }
        session.shut_down();
        if let Some(Ok(saved)) = self.options.job.take().map(Job::wait) {
            _ = options.finish_save(saved);
        }
        _ = options.save_and_wait();
        if let Some(Ok(saved)) = self.names.job.take().map(Job::wait) {
            _ = names.finish_save(saved);
        }
        if let Some(save) = names.start_save() {
            _ = names.finish_save(save.run());
        }
    }
}

/// The saves of one thing: the one under way, and what follows from a failure.
struct Attempts<T> {
    job: Option<Job<T>>,
    retry_at: Option<Duration>,
    /// What the banner was given, while it lasts.
    failure: Option<Problem>,
}

impl<T> Default for Attempts<T> {
    fn default() -> Self {
        Self { job: None, retry_at: None, failure: None }
    }
}

impl<T: Send + 'static> Attempts<T> {
    /// A new change does not wait for the retry.
    fn may_start(&self, now: Duration, has_new_changes: bool) -> bool {
        let is_due = self.retry_at.is_none_or(|due| due <= now);
        self.job.is_none() && (is_due || has_new_changes)
    }

    fn start(&mut self, executor: &dyn Executor, save: impl FnOnce() -> T + Send + 'static) {
        self.retry_at = None;
        self.job = Some(Job::start(executor, move |_| save()));
    }

    /// Returns whether this has ended a failure.
    fn take_outcome(
        &mut self,
        outcome: Result<(), Problem>,
        now: Duration,
        notices: &mut Notices,
    ) -> bool {
        match outcome {
            Ok(()) => withdraw(&mut self.failure, notices),
            Err(problem) => {
                self.retry_at = Some(now + RETRY);
                report(&mut self.failure, problem, notices);
                false
            }
        }
    }
}

/// A failure that the player has dismissed does not come back at each retry.
fn report(failure: &mut Option<Problem>, problem: Problem, notices: &mut Notices) {
    if failure.as_ref() == Some(&problem) {
        return;
    }
    withdraw(failure, notices);
    if notices.current() == Some(Notice::CaughtUp) {
        notices.clear_current();
    }
    notices.report([problem.clone()]);
    *failure = Some(problem);
}

/// Returns whether there was a failure.
fn withdraw(failure: &mut Option<Problem>, notices: &mut Notices) -> bool {
    let Some(solved) = failure.take() else { return false };
    notices.withdraw(|problem| *problem == solved);
    true
}

fn no_thread(path: &Path) -> Problem {
    Fault::Unwritable(io::Error::from(io::ErrorKind::OutOfMemory).into()).of(path)
}
