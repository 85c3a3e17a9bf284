//! Work on other threads, and the way its results come back.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use egui::Context;

use super::app::App;

type Errand = Box<dyn FnOnce(&mut App) + Send>;

/// Lets another thread wake the window and hand it a result.
#[derive(Clone)]
pub struct Mailbox {
    errands: Sender<Errand>,
    context: Context,
}

impl Mailbox {
    pub fn post(&self, errand: impl FnOnce(&mut App) + Send + 'static) {
        if self.errands.send(Box::new(errand)).is_ok() {
            self.context.request_repaint();
        }
    }
}

pub struct Inbox {
    pub mailbox: Mailbox,
    errands: Receiver<Errand>,
    /// Those that have not reported yet.
    jobs: usize,
}

impl Inbox {
    pub fn new(context: &Context) -> Self {
        let (sender, errands) = mpsc::channel();
        Self { mailbox: Mailbox { errands: sender, context: context.clone() }, errands, jobs: 0 }
    }
}

impl App {
    /// Returns whether the work has started.
    pub fn in_background<T: Send + 'static>(
        &mut self,
        work: impl FnOnce() -> T + Send + 'static,
        then: impl FnOnce(&mut App, T) + Send + 'static,
    ) -> bool {
        let mailbox = self.inbox.mailbox.clone();
        let job = move || {
            let result = work();
            mailbox.post(|app| {
                app.inbox.jobs -= 1;
                then(app, result);
            });
        };
        let has_started = thread::Builder::new().spawn(job).is_ok();
        if has_started {
            self.inbox.jobs += 1
        } else {
            self.notices.say("no-thread")
        }
        has_started
    }

    pub fn run_errands(&mut self) {
        while let Ok(errand) = self.inbox.errands.try_recv() {
            errand(self);
        }
    }

    /// For tests and benchmarks. Returns whether there was anything to wait for.
    pub fn finish_jobs(&mut self) -> bool {
        let had_jobs = self.inbox.jobs > 0;
        while let Some(Ok(errand)) = (self.inbox.jobs > 0).then(|| self.inbox.errands.recv()) {
            errand(self);
        }
        had_jobs
    }
}
