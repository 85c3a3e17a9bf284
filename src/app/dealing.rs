//! Deals the next try of a drill or a pattern in the background, since that takes a search.

use super::{Executor, Job};
use crate::coach::{self, NoDeal};
use crate::engine::StartPosition;
use crate::play::random_seed;
use crate::store::puzzles::Puzzle;

/// What is done with a position once it has its pieces.
#[derive(Clone, Debug, PartialEq)]
pub enum Then {
    /// It waits for Start, and may be offered as this drill.
    Stage(Option<Box<Puzzle>>),
    Play,
    AskCoach,
    /// It is another try of the one in play.
    Restart,
    /// It is a new drill, and goes on the player's shelf first.
    Keep(Box<Puzzle>),
}

#[derive(Default)]
pub struct Dealing(Option<Job<(Result<StartPosition, NoDeal>, Then)>>);

impl Dealing {
    /// It takes the place of an earlier deal.
    pub fn start(start: StartPosition, then: Then, executor: &dyn Executor) -> Self {
        let seed = random_seed();
        Self(Some(Job::start(executor, move |is_cancelled| {
            (coach::deal(&start, seed, is_cancelled), then)
        })))
    }

    /// For when the player has turned to something else.
    pub fn cancel(&mut self) {
        self.0 = None;
    }

    pub fn poll(&mut self) -> Option<(Result<StartPosition, NoDeal>, Then)> {
        Some(Job::poll(&mut self.0)?.unwrap_or((Err(NoDeal::TooHard), Then::Play)))
    }
}
