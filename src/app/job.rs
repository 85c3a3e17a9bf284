//! Slow work, done off the painting thread.
//!
//! There is one way to be rid of an answer that is no longer wanted: drop its job.

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::sync::{Arc, Mutex, Weak};

use super::executor::{Executor, Work};

pub struct Job<T> {
    answer: Receiver<T>,
    is_cancelled: Arc<AtomicBool>,
    /// The work, until the executor or `wait` takes it.
    unstarted: Weak<Mutex<Option<Work>>>,
}

/// The work panicked, or could not be started.
#[derive(Debug, PartialEq, Eq)]
pub struct JobFailed;

impl<T: Send + 'static> Job<T> {
    /// Long work should look at the flag that it is given, which is set once the job is dropped.
    pub fn start(
        executor: &dyn Executor,
        work: impl FnOnce(&AtomicBool) -> T + Send + 'static,
    ) -> Self {
        let (sender, answer) = mpsc::channel();
        let is_cancelled = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&is_cancelled);
        let work: Work = Box::new(move || {
            // After a panic the sender is dropped unused, which `poll` reports.
            if let Ok(answer) = panic::catch_unwind(AssertUnwindSafe(|| work(&flag))) {
                _ = sender.send(answer);
            }
        });
        let work = Arc::new(Mutex::new(Some(work)));
        let unstarted = Arc::downgrade(&work);
        executor.spawn(Box::new(move || run_unless_taken(&work)));
        Self { answer, is_cancelled, unstarted }
    }

    /// For shutting down. Work that has not begun is done here.
    pub fn wait(self) -> Result<T, JobFailed> {
        if let Some(work) = self.unstarted.upgrade() {
            run_unless_taken(&work);
        }
        self.answer.recv().map_err(|_| JobFailed)
    }

    /// Takes the outcome of the job in `slot` once there is one, and empties the slot.
    pub fn poll(slot: &mut Option<Self>) -> Option<Result<T, JobFailed>> {
        let outcome = match slot.as_ref()?.answer.try_recv() {
            Ok(answer) => Ok(answer),
            Err(TryRecvError::Disconnected) => Err(JobFailed),
            Err(TryRecvError::Empty) => return None,
        };
        *slot = None;
        Some(outcome)
    }
}

fn run_unless_taken(work: &Mutex<Option<Work>>) {
    let taken = work.lock().ok().and_then(|mut work| work.take());
    if let Some(work) = taken {
        work();
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
    }
}
