//! Score, lines and stage, and the speed that follows from them.

use std::time::Duration;

use super::mode::{Goal, Pace};
use super::{Level, Scoring, Setup};

pub const LAST_STAGE: u32 = Level::LAST.number();

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    setup: Setup,
    pub score: u64,
    pub lines: u32,
    pub pieces: u32,
    pub stages_passed: u32,
    /// Points earned within the present stage.
    pub stage_points: u64,
}

impl Tally {
    pub fn new(setup: Setup) -> Self {
        Self { setup, score: 0, lines: 0, pieces: 0, stages_passed: 0, stage_points: 0 }
    }

    /// Counts a lock that cleared `rows`, and returns its points.
    pub fn count_lock(&mut self, rows: usize) -> u64 {
        let table = self.setup.rule_set().rules().clear_points;
        let points = match self.setup.scoring {
            Scoring::Squared => u64::from(table[rows]),
            Scoring::Linear => u64::from(table[1]) * rows as u64,
        };
        self.score += points;
        self.stage_points += points;
        self.lines += rows as u32;
        self.pieces += 1;
        points
    }

    pub fn stage(&self) -> u32 {
        self.setup.level.number() + self.stages_passed
    }

    /// The points that pass the present stage, in the modes that have stages.
    pub fn stage_threshold(&self) -> Option<u64> {
        let points = 1000 * u64::from(self.stage().min(LAST_STAGE));
        let columns = self.setup.area.columns().max(10) as u64;
        let threshold = (points * 10).div_ceil(columns * 100) * 100;
        (self.setup.mode.spec().pace == Pace::Stages).then_some(threshold)
    }

    pub fn has_passed_stage(&self) -> bool {
        self.stage_threshold().is_some_and(|threshold| self.stage_points >= threshold)
    }

    pub fn enter_next_stage(&mut self) {
        self.stages_passed += 1;
        self.stage_points = 0;
    }

    pub fn has_reached_goal(&self) -> bool {
        match self.setup.mode.spec().goal {
            Goal::LastStage => self.stage() == LAST_STAGE && self.has_passed_stage(),
            Goal::None => false,
        }
    }

    /// How long a row takes to fall.
    pub fn gravity(&self) -> Duration {
        Duration::from_millis(match self.setup.mode.spec().pace {
            Pace::Steady(millis) => millis,
            Pace::Stages => {
                let stage = u64::from(self.stage());
                let beyond = stage.saturating_sub(LAST_STAGE.into());
                (1500 - 200 * (stage - beyond)).saturating_sub(25 * beyond).max(50)
            }
        })
    }
}
