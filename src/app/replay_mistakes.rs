//! Finds the mistakes of the replay on screen, in the background, for its timeline.

use rayon::ThreadPoolBuilder;

use super::{Executor, Job};
use crate::play::{Progress, Replay, Review};
use crate::store::record::Moment;

/// A longer game would keep a core busy for minutes, unasked.
const MOST_PIECES: usize = 2000;

/// Dropping it cancels the work.
#[derive(Default)]
pub struct ReplayMistakes {
    job: Option<Job<Option<Vec<Moment>>>>,
    moments: Vec<Moment>,
}

impl ReplayMistakes {
    pub fn start(replay: &Replay, executor: &dyn Executor) -> Self {
        if replay.stops().len() > MOST_PIECES {
            return Self::default();
        }
        let record = replay.record().clone();
        let job = Job::start(executor, move |is_cancelled| {
            // One thread, so that the replay plays smoothly meanwhile.
            let pool = ThreadPoolBuilder::new().num_threads(1).build().ok()?;
            let review = pool.install(|| Review::of(record, &Progress::default(), is_cancelled))?;
            Some(review.mistakes.iter().map(|&place| review.pieces[place].moment).collect())
        });
        Self { job: Some(job), moments: Vec::new() }
    }

    /// Nobody has asked for the marks, so a failure only leaves them out.
    pub fn poll(&mut self) {
        if let Some(Ok(Some(moments))) = Job::poll(&mut self.job) {
            self.moments = moments;
        }
    }

    pub fn moments(&self) -> &[Moment] {
        &self.moments
    }
}
