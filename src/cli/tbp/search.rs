//! Uses whatever time the frontend gives, without knowing how long that will be.
//!
//! A search cannot be widened once it has run, so each turn starts at about the width that the last
//! had time for. If time is left over, it searches again, twice as wide.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use crate::coach::modern::{self, Choice, Effort, Position};

const FIRST_WIDTH: usize = 32;
const LEAST_WIDTH: usize = 4;
/// This bounds the memory.
const MOST_WIDTH: usize = 20_000;
const MOST_SUGGESTED: usize = 8;
const DEPTH: usize = super::table::PIECES_IN_VIEW;

pub struct Search {
    /// Of the first search of the next turn.
    usual_width: usize,
    stage: Stage,
    /// The best first.
    best: Vec<Choice>,
}

enum Stage {
    Fresh,
    /// Another piece has come into view since the last suggestion.
    Outdated,
    /// A search of this width has run to its end.
    Searched(usize),
    Done,
}

impl Default for Search {
    fn default() -> Self {
        Self { usual_width: FIRST_WIDTH, stage: Stage::Done, best: Vec::new() }
    }
}

impl Search {
    pub fn start_afresh(&mut self) {
        self.stage = Stage::Fresh;
        self.best.clear();
    }

    /// What has been found stands until a search with the new piece has run to its end.
    pub fn look_again(&mut self) {
        self.stage = match self.stage {
            Stage::Fresh => Stage::Fresh,
            Stage::Searched(width) => Stage::Searched(width.min(MOST_WIDTH / 2)),
            Stage::Outdated | Stage::Done => Stage::Outdated,
        };
    }

    /// Runs one search, and returns whether there was one to run.
    pub fn think(&mut self, position: &Position, must_hurry: &AtomicBool) -> bool {
        let width = match self.stage {
            Stage::Fresh | Stage::Outdated => self.usual_width,
            Stage::Searched(width) if width < MOST_WIDTH => MOST_WIDTH.min(2 * width),
            Stage::Searched(_) | Stage::Done => return false,
        };
        let best = search(position, width, must_hurry);
        let is_whole = !must_hurry.load(SeqCst);
        // A search that was cut short beats none, but not a narrower one that ran to its end.
        if is_whole || matches!(self.stage, Stage::Fresh) {
            self.best = best;
        }
        if is_whole {
            self.stage = Stage::Searched(width);
        }
        true
    }

    /// The moves to suggest. Should the frontend refuse the best ones, some others follow.
    pub fn conclude(&mut self, position: &Position) -> Vec<Choice> {
        match self.stage {
            Stage::Fresh => self.usual_width = LEAST_WIDTH.max(self.usual_width * 7 / 8),
            Stage::Searched(width) => self.usual_width = MOST_WIDTH.min(width + width / 32 + 1),
            Stage::Outdated | Stage::Done => {}
        }
        self.stage = Stage::Done;
        if self.best.is_empty() {
            self.best = search(position, LEAST_WIDTH, &AtomicBool::new(false));
        }
        let others = position.choices().into_iter().filter(|choice| !self.best.contains(choice));
        self.best.iter().copied().chain(others).take(MOST_SUGGESTED).collect()
    }
}

fn search(position: &Position, width: usize, must_hurry: &AtomicBool) -> Vec<Choice> {
    let effort = Effort { width, depth: DEPTH, seeks_perfect_clears: true };
    let lines =
        modern::Search::new(position, effort, must_hurry).best_variations(&position.choices());
    lines.iter().map(|line| line.choices[0]).collect()
}
