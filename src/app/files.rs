//! Reads and writes the files that the player picks, in the background.

use std::path::{Path, PathBuf};

use super::{Executor, FileOutcome, Job, Notice, Signal};
use crate::net::Invitation;
use crate::play::Replay;
use crate::store::positions::Drawing;
use crate::store::record::{self, LoadedRecord};
use crate::store::rules::RulesFile;
use crate::store::source::{self, Opened, Source};
use crate::store::{Games, Problem};

/// What has come of a file, and so who is to hear of it.
pub enum Finished {
    Replay(Box<LoadedReplay>),
    Rules(Box<RulesFile>),
    Invitation(Invitation),
    Notice(Notice),
    Problem(Problem),
    Signal(Signal),
}

/// As much of a record as can be watched.
pub struct LoadedReplay {
    pub path: PathBuf,
    pub replay: Replay,
    pub damage: Option<Problem>,
}

impl LoadedReplay {
    pub fn new(loaded: LoadedRecord, path: &Path) -> Self {
        Self {
            path: path.to_owned(),
            damage: loaded.damage(path),
            replay: Replay::new(loaded.record),
        }
    }
}

#[derive(Default)]
pub struct Files {
    /// Only the file that was asked for last opens.
    opening: Option<Job<Finished>>,
    writing: Vec<Option<Job<Finished>>>,
}

impl Files {
    pub fn open_record(&mut self, path: PathBuf, executor: &dyn Executor) {
        self.opening = Some(Job::start(executor, move |_| match record::read_to_look(&path) {
            Ok(loaded) => Finished::Replay(Box::new(LoadedReplay::new(loaded, &path))),
            Err(problem) => Finished::Problem(problem),
        }));
    }

    /// It may hold a record, a position, rules or an invitation.
    pub fn open(&mut self, source: Source, executor: &dyn Executor) {
        self.opening = Some(Job::start(executor, move |_| match source.open() {
            Ok(Opened::Record(loaded)) => {
                Finished::Replay(Box::new(LoadedReplay::new(*loaded, &source.name())))
            }
            Ok(Opened::Rules(file)) => Finished::Rules(file),
            Ok(Opened::Invitation(invitation)) => Finished::Invitation(invitation),
            Ok(Opened::Position(pages)) => tell_view(FileOutcome::Read(source.name(), pages)),
            Err(problem) => tell_view(FileOutcome::Failed(problem)),
        }));
    }

    /// For when the player has turned to something else.
    pub fn cancel_opening(&mut self) {
        self.opening = None;
    }

    pub fn export(
        &mut self,
        record: PathBuf,
        given_name: Option<String>,
        to: PathBuf,
        executor: &dyn Executor,
    ) {
        let export = move |_: &_| match Games::export(&record, given_name.as_deref(), &to) {
            Ok(()) => Finished::Notice(Notice::Exported),
            Err(problem) => Finished::Signal(Signal::Failed(problem)),
        };
        self.writing.push(Some(Job::start(executor, export)));
    }

    pub fn save_position(&mut self, drawing: Drawing, to: PathBuf, executor: &dyn Executor) {
        self.writing.push(Some(Job::start(executor, move |_| match source::save(&drawing, &to) {
            Ok(()) => tell_view(FileOutcome::Saved(to)),
            Err(problem) => tell_view(FileOutcome::Failed(problem)),
        })));
    }

    pub fn poll(&mut self) -> Vec<Finished> {
        let jobs = self.writing.iter_mut().chain([&mut self.opening]);
        let outcomes = jobs.filter_map(Job::poll);
        let finished =
            outcomes.map(|it| it.unwrap_or(Finished::Notice(Notice::JobFailed))).collect();
        self.writing.retain(Option::is_some);
        finished
    }

    /// Waits for what is being written.
    pub fn finish(&mut self) {
        for job in self.writing.drain(..).flatten() {
            _ = job.wait();
        }
    }
}

fn tell_view(outcome: FileOutcome) -> Finished {
    Finished::Signal(Signal::File(outcome))
}
