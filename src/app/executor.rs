//! Where the work of a `Job` is done.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;
use std::thread;

use crate::net::Wake;

pub type Work = Box<dyn FnOnce() + Send>;

pub trait Executor {
    /// Work that cannot be started is dropped.
    fn spawn(&self, work: Work);

    /// For threads that live on, and have news now and then.
    fn wake(&self) -> Wake {
        Arc::new(|| {})
    }
}

/// A thread for each piece of work.
#[derive(Clone)]
pub struct Threads {
    wake: Wake,
}

impl Threads {
    /// `wake` is called whenever a job has something to report.
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self { wake: Arc::new(wake) }
    }
}

impl Executor for Threads {
    fn wake(&self) -> Wake {
        Arc::clone(&self.wake)
    }

    fn spawn(&self, work: Work) {
        let wake = Arc::clone(&self.wake);
        let spawned = thread::Builder::new().name("job".into()).spawn(move || {
            work();
            wake();
        });
        if spawned.is_err() {
            (self.wake)();
        }
    }
}

/// Keeps the work until it is asked to do it, for a program with no window to wake.
#[derive(Clone, Default)]
pub struct Queue {
    waiting: Rc<RefCell<Vec<Work>>>,
}

impl Queue {
    /// Returns how many pieces of work there were.
    pub fn run_all(&self) -> usize {
        let waiting = self.waiting.take();
        let count = waiting.len();
        for work in waiting {
            work();
        }
        count
    }
}

impl Executor for Queue {
    fn spawn(&self, work: Work) {
        self.waiting.borrow_mut().push(work);
    }
}
