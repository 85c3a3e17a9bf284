//! The review of one game, from its start in the background to its result.

use std::path::PathBuf;
use std::sync::Arc;

use super::{Executor, Job, Notice, Notices};
use crate::engine::Seat;
use crate::play::{Progress, Review};
use crate::store::{Problem, record};

#[derive(Default)]
pub struct Reviewing {
    progress: Arc<Progress>,
    job: Option<Job<Result<Reviewed, Problem>>>,
    review: Option<Review>,
    /// The place to open at, if one was asked for.
    pub first_piece: Option<usize>,
}

struct Reviewed {
    review: Option<Review>,
    damage: Option<Problem>,
}

#[derive(Clone, Copy)]
pub enum ReviewState<'a> {
    /// None was asked for, or it failed.
    None,
    /// With the share that is done.
    Working(f32),
    Ready(&'a Review),
}

impl Reviewing {
    pub fn start(path: PathBuf, seat: Option<Seat>, executor: &dyn Executor) -> Self {
        let progress = Arc::new(Progress::default());
        let shared = Arc::clone(&progress);
        let job = Job::start(executor, move |is_cancelled| {
            let loaded = record::read_to_look(&path)?;
            let damage = loaded.damage(&path);
            Ok(Reviewed {
                review: Review::of(loaded.record.seen_from(seat), &shared, is_cancelled),
                damage,
            })
        });
        Self { progress, job: Some(job), review: None, first_piece: None }
    }

    pub fn state(&self) -> ReviewState<'_> {
        match (&self.review, &self.job) {
            (Some(review), _) => ReviewState::Ready(review),
            (None, Some(_)) => ReviewState::Working(self.progress.fraction()),
            (None, None) => ReviewState::None,
        }
    }

    /// Once the work has ended, returns the fault of a record that could not be read.
    pub fn poll(&mut self, notices: &mut Notices) -> Option<Result<(), Problem>> {
        match Job::poll(&mut self.job)? {
            Ok(Ok(Reviewed { review, damage })) => {
                self.review = review;
                notices.report(damage);
            }
            Ok(Err(problem)) => return Some(Err(problem)),
            Err(_) => notices.say(Notice::JobFailed),
        }
        Some(Ok(()))
    }
}
