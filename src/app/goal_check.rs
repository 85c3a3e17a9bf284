//! Finds out, in the background, whether the goal of the position in the editor can be reached.

use std::sync::atomic::AtomicBool;

use super::{Executor, Job};
use crate::coach::{self, NoDeal, Solution};
use crate::engine::StartPosition;
use crate::store::positions::Drawing;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Possible,
    Impossible,
    /// No way was found, and there may be one.
    Unknown,
}

#[derive(Default)]
pub struct GoalCheck {
    asked: Option<Drawing>,
    job: Option<Job<Reach>>,
    found: Option<Reach>,
}

impl GoalCheck {
    pub fn watch(&mut self, drawing: Option<&Drawing>, executor: &dyn Executor) {
        let drawing = drawing.filter(|drawing| drawing.position.goal.is_some());
        if drawing != self.asked.as_ref() {
            let start = drawing.and_then(|drawing| drawing.start_position(0).ok());
            let job = start
                .map(|start| Job::start(executor, move |is_cancelled| reach(&start, is_cancelled)));
            *self = Self { asked: drawing.cloned(), job, found: None };
        }
    }

    pub fn poll(&mut self) {
        if let Some(outcome) = Job::poll(&mut self.job) {
            self.found = Some(outcome.unwrap_or(Reach::Unknown));
        }
    }

    pub fn of(&self, drawing: &Drawing) -> Option<Reach> {
        self.found.filter(|_| self.asked.as_ref() == Some(drawing))
    }
}

fn reach(start: &StartPosition, is_cancelled: &AtomicBool) -> Reach {
    if start.position.is_dealt_afresh() {
        return match coach::deal(start, 0, is_cancelled) {
            Ok(_) => Reach::Possible,
            Err(NoDeal::TooHard) => Reach::Unknown,
            Err(_) => Reach::Impossible,
        };
    }
    match coach::solve(&start.game(), is_cancelled) {
        Solution::Found(_) => Reach::Possible,
        Solution::NoWay => Reach::Impossible,
        Solution::Unknown => Reach::Unknown,
    }
}
