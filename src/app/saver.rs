//! Gets everything to the disk: one queue, one job at a time, one retry and one all-clear.
//!
//! Records are written as they are played, so only their syncs and retries come through here.

use std::io;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use super::{Executor, Job, Notice, Notices};
use crate::store::{Fault, Problem, Records, Save, SyncBatch};

/// How long a failed save waits for its next try.
const RETRY: Duration = Duration::from_secs(5);

#[derive(Default)]
pub struct Saver {
    /// One for each file at most. It stays until the disk has it.
    queue: Vec<Queued>,
    job: Option<Job<Report>>,
    retry_at: Option<Duration>,
    /// The failures that the banner was given. One that is dismissed does not come back.
    told: Vec<Problem>,
    /// Whether something that had failed is now on disk, and the player has yet to be told.
    has_caught_up: bool,
}

struct Queued {
    save: Arc<Save>,
    /// Whether the next job takes it.
    is_due: bool,
    failure: Option<Failure>,
}

struct Failure {
    problem: Problem,
    /// Whether it came in a step that cannot be rehearsed, such as the sync.
    is_late: bool,
}

/// The work of one job.
struct Batch {
    syncs: SyncBatch,
    saves: Vec<Arc<Save>>,
}

struct Report {
    syncs: Result<(), Problem>,
    saves: Vec<(Arc<Save>, Option<Failure>)>,
    warnings: Vec<Problem>,
}

impl Batch {
    fn run(self) -> Report {
        let mut report =
            Report { syncs: self.syncs.run(), saves: Vec::new(), warnings: Vec::new() };
        for save in self.saves {
            let problem = save.run(&mut report.warnings).err();
            let failure = problem.map(|problem| Failure { problem, is_late: save.would_work() });
            report.saves.push((save, failure));
        }
        report
    }
}

impl Saver {
    pub fn push(&mut self, save: Save) {
        match self.queue.iter_mut().find(|queued| queued.save.path() == save.path()) {
            Some(queued) => {
                queued.save = Arc::new(save.after(&queued.save));
                queued.is_due = true;
            }
            None => self.queue.push(Queued { save: Arc::new(save), is_due: true, failure: None }),
        }
    }

    /// For a file that is no longer wanted. A save that is under way still lands.
    pub fn cancel(&mut self, path: &Path) {
        self.queue.retain(|queued| queued.save.path() != path);
    }

    /// A retry waits for the job under way, whose end wakes the program.
    pub fn deadline(&self) -> Option<Duration> {
        self.retry_at.filter(|_| !self.is_busy())
    }

    /// Whether the disk has yet to say how a save went.
    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    pub fn is_all_saved(&self, records: &Records) -> bool {
        self.queue.is_empty() && records.is_saved()
    }

    /// Whether to exit now would lose something: a save has failed, and a fresh try fails too.
    /// That try writes, so this is not for every frame. It never waits for a sync.
    pub fn has_unsaved(&self, records: &Records) -> bool {
        let is_stuck = |Queued { save, failure, .. }: &Queued| {
            failure.as_ref().is_some_and(|failure| failure.is_late || !save.would_work())
        };
        records.has_unsaved() || self.queue.iter().any(is_stuck)
    }

    /// Takes in the last job's report, starts the next job if one is due, and tells the player.
    pub fn update(
        &mut self,
        records: &mut Records,
        now: Duration,
        executor: &dyn Executor,
        notices: &mut Notices,
    ) {
        match Job::poll(&mut self.job) {
            Some(Ok(mut report)) => {
                notices.report(report.warnings.drain(..));
                self.handle_report(report, records);
            }
            Some(Err(_)) => self.handle_report(self.report_of_no_thread(records), records),
            None => {}
        }
        if self.job.is_none() {
            if self.retry_at.take_if(|due| *due <= now).is_some() {
                if records.failure().is_some() {
                    records.write_all();
                }
                self.make_all_due();
            }
            self.job = self.take_batch(records).map(|batch| Job::start(executor, |_| batch.run()));
        }
        self.tell_of_failures(records, notices);
        self.retry_at = (!self.told.is_empty()).then(|| self.retry_at.unwrap_or(now + RETRY));
        if self.has_caught_up && self.is_all_saved(records) {
            self.has_caught_up = false;
            notices.say(Notice::CaughtUp);
        }
    }

    /// Tries everything once more, and waits for the disk. An older save must not land after it.
    pub fn finish(&mut self, records: &mut Records) {
        if let Some(Ok(report)) = self.job.take().map(Job::wait) {
            self.handle_report(report, records);
        }
        // It also finds what has been done to a file since its last write.
        records.write_all();
        self.make_all_due();
        if let Some(batch) = self.take_batch(records) {
            self.handle_report(batch.run(), records);
        }
        records.release();
    }

    fn make_all_due(&mut self) {
        for queued in &mut self.queue {
            queued.is_due = true;
        }
    }

    fn take_batch(&mut self, records: &mut Records) -> Option<Batch> {
        let mut batch = Batch { syncs: records.start_sync(), saves: Vec::new() };
        for queued in self.queue.iter_mut().filter(|queued| queued.is_due) {
            queued.is_due = false;
            batch.saves.push(Arc::clone(&queued.save));
        }
        (!batch.syncs.is_empty() || !batch.saves.is_empty()).then_some(batch)
    }

    fn handle_report(&mut self, report: Report, records: &mut Records) {
        let failures_before = self.failures(records).count();
        records.finish_sync(report.syncs);
        for (save, failure) in report.saves {
            if let Some(queued) = self.queue.iter_mut().find(|it| it.save.path() == save.path()) {
                queued.failure = failure;
            }
            // A newer save of the same file stays.
            self.queue
                .retain(|queued| queued.failure.is_some() || !Arc::ptr_eq(&queued.save, &save));
        }
        self.has_caught_up |= self.failures(records).count() < failures_before;
    }

    fn report_of_no_thread(&self, records: &Records) -> Report {
        let problem = |path: &Path| {
            Fault::Unwritable(io::Error::from(io::ErrorKind::OutOfMemory).into()).of(path)
        };
        let failed = |Queued { save, .. }: &Queued| {
            (Arc::clone(save), Some(Failure { problem: problem(save.path()), is_late: false }))
        };
        Report {
            syncs: Err(problem(&records.games().folder())),
            saves: self.queue.iter().map(failed).collect(),
            warnings: Vec::new(),
        }
    }

    fn failures<'a>(&'a self, records: &'a Records) -> impl Iterator<Item = &'a Problem> {
        let of_saves = self.queue.iter().filter_map(|queued| queued.failure.as_ref());
        records.failure().into_iter().chain(of_saves.map(|failure| &failure.problem))
    }

    fn tell_of_failures(&mut self, records: &Records, notices: &mut Notices) {
        let failures: Vec<_> = self.failures(records).cloned().collect();
        notices.withdraw(|problem| self.told.contains(problem) && !failures.contains(problem));
        for problem in failures.iter().filter(|problem| !self.told.contains(problem)) {
            if notices.current() == Some(Notice::CaughtUp) {
                notices.clear_current();
            }
            notices.report([problem.clone()]);
        }
        self.told = failures;
    }
}
