//! Copies records to files of the player's choice, in the background.

use std::path::PathBuf;

use super::{Executor, Job, Notice, Notices};
use crate::store::{Games, Problem};

#[derive(Default)]
pub struct Exports {
    jobs: Vec<Option<Job<Result<(), Problem>>>>,
}

impl Exports {
    pub fn start(&mut self, record: PathBuf, to: PathBuf, executor: &dyn Executor) {
        self.jobs.push(Some(Job::start(executor, move |_| Games::export(&record, &to))));
    }

    pub fn poll(&mut self, notices: &mut Notices) {
        for job in &mut self.jobs {
            match Job::poll(job) {
                Some(Ok(Ok(()))) => notices.say(Notice::Exported),
                Some(Ok(Err(problem))) => notices.report_to_history(problem),
                Some(Err(_)) => notices.say(Notice::JobFailed),
                None => {}
            }
        }
        self.jobs.retain(Option::is_some);
    }

    pub fn finish(&mut self) {
        for job in self.jobs.drain(..).flatten() {
            _ = job.wait();
        }
    }
}
