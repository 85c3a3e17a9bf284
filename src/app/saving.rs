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
    options_save: Option<Job<Saved>>,
    retry_options_at: Option<Duration>,
    names_save: Option<Job<Vec<SavedName>>>,
    retry_names_at: Option<Duration>,
    /// The failures that the banner was given, while they last.
    record_failure: Option<Problem>,
    options_failure: Option<Problem>,
    names_failure: Option<Problem>,
    /// Whether something that had failed is now on disk, and the player has yet to be told.
    has_caught_up: bool,
}

impl Saving {
    pub fn deadline(&self) -> Option<Duration> {
        [self.retry_options_at, self.retry_names_at].into_iter().flatten().min()
    }

    pub fn is_under_way(&self) -> bool {
        self.sync.is_some() || self.options_save.is_some() || self.names_save.is_some()
    }

    pub fn have_options_failed(&self) -> bool {
        self.options_failure.is_some()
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
        let is_due = self.retry_options_at.is_none_or(|due| due <= session.now());
        if self.options_save.is_none()
            && (is_due || options.has_new_changes())
            && let Some(save) = options.start_save()
        {
            self.retry_options_at = None;
            self.options_save = Some(Job::start(executor, move |_| save.run()));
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
        let Some(outcome) = Job::poll(&mut self.options_save) else { return };
        let outcome = match outcome {
            Ok(saved) => options.finish_save(saved),
            Err(_) => Err(no_thread(options.path())),
        };
        match outcome {
            Ok(()) => self.has_caught_up |= withdraw(&mut self.options_failure, notices),
            Err(problem) => {
                self.retry_options_at = Some(session.now() + RETRY);
                report(&mut self.options_failure, problem, notices);
            }
        }
    }

    /// Takes in the last save of the names, and starts the next if one is due.
    pub fn save_names(
        &mut self,
        names: &mut Names,
        session: &Session,
        executor: &dyn Executor,
        notices: &mut Notices,
    ) {
        if let Some(outcome) = Job::poll(&mut self.names_save) {
            let outcome = match outcome {
                Ok(saved) => names.finish_save(saved),
                Err(_) => Err(no_thread(&session.games().folder())),
            };
            match outcome {
                Ok(()) => self.has_caught_up |= withdraw(&mut self.names_failure, notices),
                Err(problem) => {
                    self.retry_names_at = Some(session.now() + RETRY);
                    report(&mut self.names_failure, problem, notices);
                }
            }
        }
        if self.names_save.is_some() {
            return;
        }
        if names.is_saved() {
            // The game whose name had failed may have been deleted.
            self.retry_names_at = None;
            withdraw(&mut self.names_failure, notices);
        }
        let is_due = self.retry_names_at.is_none_or(|due| due <= session.now());
        if (is_due || names.has_new_changes())
            && let Some(save) = names.start_save()
        {
            self.retry_names_at = None;
            self.names_save = Some(Job::start(executor, move |_| save.run()));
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

    pub fn say_all_clear(
        &mut self,
        session: &Session,
        options: &OptionsFile,
        names: &Names,
        notices: &mut Notices,
    ) {
        if self.has_caught_up && session.is_saved() && options.is_saved() && names.is_saved() {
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
        if let Some(Ok(saved)) = self.options_save.take().map(Job::wait) {
            _ = options.finish_save(saved);
        }
        _ = options.save_and_wait();
        if let Some(Ok(saved)) = self.names_save.take().map(Job::wait) {
            _ = names.finish_save(saved);
        }
        if let Some(save) = names.start_save() {
            _ = names.finish_save(save.run());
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
