//! Which rules can be played.

use std::ops::RangeInclusive;

use crate::dealer::MOST_PREVIEWS;
use crate::level::{LAST_STAGE, TOP_SPEED};
use crate::{Goal, Gravity, Locking, Rules};

/// Each names the rule that is at fault.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RulesError {
    #[error("`{rule}` is a number from {} to {}", allowed.start(), allowed.end())]
    OutOfRange { rule: &'static str, allowed: RangeInclusive<u32> },
    #[error("`{rule}` does not go with `{other}`")]
    Clash { rule: &'static str, other: &'static str },
    #[error("`goal` names a place, which only a position can do")]
    NeedsPosition,
}

impl Rules {
    pub fn check(&self) -> Result<(), RulesError> {
        within("previews", self.previews.try_into().unwrap_or(u32::MAX), 0..=MOST_PREVIEWS as u32)?;
        within("stage_pause_ms", self.stage_pause_ms, 0..=5000)?;
        if let Some(seconds) = self.time_limit_s {
            within("time_limit_s", seconds, 10..=3600)?;
            // To last until the limit is a win, which a race would rank as a finish.
            clash_if(self.is_race(), "time_limit_s", "ranking")?;
        }
        self.check_gravity()?;
        self.check_locking()?;
        self.check_garbage()?;
        self.check_goal()
    }

    fn check_gravity(&self) -> Result<(), RulesError> {
        match self.gravity {
            Gravity::None => Ok(()),
            Gravity::Steady { row_ms } => within("gravity.row_ms", row_ms, 1..=2000),
            Gravity::Stages { first } => within("gravity.first", first, 1..=LAST_STAGE),
            Gravity::Lines { first } => within("gravity.first", first, 1..=TOP_SPEED),
            Gravity::Clock { first, every_s } => {
                within("gravity.first", first, 1..=TOP_SPEED)?;
                within("gravity.every_s", every_s, 1..=3600)
            }
        }
    }

    fn check_locking(&self) -> Result<(), RulesError> {
        match self.locking {
            Locking::AtStep { slide_ms } => within("locking.slide_ms", slide_ms, 1..=5000),
            Locking::AfterDelay { delay_ms, resets } => {
                within("locking.delay_ms", delay_ms, 0..=5000)?;
                within("locking.resets", resets.into(), 0..=30)
            }
            Locking::ByHand => Ok(()),
        }
    }

    fn check_garbage(&self) -> Result<(), RulesError> {
        let garbage = self.garbage;
        within("garbage.rows", garbage.rows, 0..=1000)?;
        within("garbage.delay_ms", garbage.delay_ms, 0..=5000)?;
        within("garbage.most_rising", garbage.most_rising, 1..=100)?;
        if garbage.rows == 0 {
            return Ok(());
        }
        within("garbage.depth", garbage.depth, 1..=self.area.rows() as u32 - 1)
    }

    fn check_goal(&self) -> Result<(), RulesError> {
        match self.goal {
            None => clash_if(self.is_race(), "ranking", "goal"),
            Some(
                Goal::Lines(count)
                | Goal::Pieces(count)
                | Goal::SpinLines(count)
                | Goal::Combo(count),
            ) => within("goal", count, 1..=9999),
            Some(Goal::Garbage) => clash_if(self.garbage.rows == 0, "goal", "garbage.rows"),
            Some(Goal::PerfectClear) => Ok(()),
            Some(Goal::Place(_)) => Err(RulesError::NeedsPosition),
            Some(Goal::LastStage) => {
                clash_if(!matches!(self.gravity, Gravity::Stages { .. }), "goal", "gravity")?;
                clash_if(self.undo, "undo", "goal")
            }
            Some(Goal::Outlast) => {
                clash_if(self.time_limit_s.is_some(), "time_limit_s", "goal")?;
                clash_if(self.undo, "undo", "goal")
            }
        }
    }
}

fn within(rule: &'static str, value: u32, allowed: RangeInclusive<u32>) -> Result<(), RulesError> {
    if allowed.contains(&value) { Ok(()) } else { Err(RulesError::OutOfRange { rule, allowed }) }
}

fn clash_if(clashes: bool, rule: &'static str, other: &'static str) -> Result<(), RulesError> {
    if clashes { Err(RulesError::Clash { rule, other }) } else { Ok(()) }
}
