//! Finds the mistakes of the replay on screen, in the background, for its timeline.

use rayon::ThreadPoolBuilder;

use super::{Executor, Job};
use crate::coach::Grade;
use crate::play::{Progress, Replay, Review};
use crate::store::record::Moment;

/// A longer game would keep a core busy for minutes, unasked.
const MOST_PIECES: usize = 2000;

type Marks = Vec<(Moment, Grade)>;

/// Dropping it cancels the work.
#[derive(Default)]
pub struct ReplayMistakes {
    has_begun: bool,
    job: Option<Job<Option<Marks>>>,
    moments: Marks,
}

impl ReplayMistakes {
    /// Only the first call does anything.
    pub fn seek(&mut self, replay: &Replay, executor: &dyn Executor) {
        if self.has_begun || replay.stops().len() > MOST_PIECES {
            return;
        }
        let record = replay.record().clone();
        let job = Job::start(executor, move |is_cancelled| {
            // One thread, so that the replay plays smoothly meanwhile.
            let pool = ThreadPoolBuilder::new().num_threads(1).build().ok()?;
            let review = pool.install(|| Review::of(record, &Progress::default(), is_cancelled))?;
            let pieces = review.mistakes.iter().map(|&place| &review.pieces[place]);
            Some(
                pieces.filter_map(|piece| Some((piece.moment, piece.mistake()?.grade()))).collect(),
            )
        });
        *self = Self { has_begun: true, job: Some(job), moments: Vec::new() };
    }

    /// Nobody has asked for the marks, so a failure only leaves them out.
    pub fn poll(&mut self) {
        if let Some(Ok(Some(moments))) = Job::poll(&mut self.job) {
            self.moments = moments;
        }
    }

    pub fn moments(&self) -> &[(Moment, Grade)] {
        &self.moments
    }
}
