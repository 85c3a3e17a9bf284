//! Opens the files that the player picks or drops, and saves positions, in the background.

use std::path::PathBuf;

use super::library::LoadedReplay;
use super::{Executor, Job, Notice, Notices};
use crate::store::Problem;
use crate::store::positions::{self, Drawing, Opened, Pages};

/// What has come of a file. Whether it is for the editor, only the view knows.
#[derive(Clone, Debug, PartialEq)]
pub enum FileOutcome {
    Read(PathBuf, Pages),
    Saved(PathBuf),
    Failed(Problem),
}

pub enum Finished {
    Replay(Box<LoadedReplay>),
    Other(FileOutcome),
}

#[derive(Default)]
pub struct PositionFiles {
    opening: Option<Job<Finished>>,
    saving: Vec<Option<Job<Finished>>>,
}

impl PositionFiles {
    pub fn open(&mut self, path: PathBuf, executor: &dyn Executor) {
        self.opening = Some(Job::start(executor, move |_| match positions::open(&path) {
            Ok(Opened::Record(loaded)) => {
                Finished::Replay(Box::new(LoadedReplay::new(*loaded, &path)))
            }
            Ok(Opened::Position(pages)) => Finished::Other(FileOutcome::Read(path, pages)),
            Err(problem) => Finished::Other(FileOutcome::Failed(problem)),
        }));
    }

    /// For when the player has turned to something else.
    pub fn cancel_opening(&mut self) {
        self.opening = None;
    }

    pub fn save(&mut self, drawing: Drawing, path: PathBuf, executor: &dyn Executor) {
        self.saving.push(Some(Job::start(executor, move |_| {
            Finished::Other(match positions::save(&drawing, &path) {
                Ok(()) => FileOutcome::Saved(path),
                Err(problem) => FileOutcome::Failed(problem),
            })
        })));
    }

    pub fn poll(&mut self, notices: &mut Notices) -> Vec<Finished> {
        let mut finished = Vec::new();
        for job in self.saving.iter_mut().chain([&mut self.opening]) {
            match Job::poll(job) {
                Some(Ok(outcome)) => finished.push(outcome),
                Some(Err(_)) => notices.say(Notice::JobFailed),
                None => {}
            }
        }
        self.saving.retain(Option::is_some);
        finished
    }

    pub fn finish(&mut self) {
        for job in self.saving.drain(..).flatten() {
            _ = job.wait();
        }
    }
}
