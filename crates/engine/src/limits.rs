//! Which rules can be played.

use std::ops::RangeInclusive;

use crate::dealer::MOST_PREVIEWS;
use crate::level::{LAST_STAGE, TOP_SPEED};
use crate::{Delay, GarbageRules, Goal, Gravity, Locking, Ranking, Rules, Spins, TopOut, Turning};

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

/// The numbers that a rule can have.
impl Rules {
    pub const PREVIEWS: RangeInclusive<u32> = 0..=MOST_PREVIEWS as u32;
    pub const ROW_MS: RangeInclusive<u32> = 1..=2000;
    pub const CONSOLE_LEVELS: RangeInclusive<u32> = 0..=19;
    pub const LOCK_DELAY_MS: RangeInclusive<u32> = 0..=5000;
    pub const LOCK_RESETS: RangeInclusive<u32> = 0..=30;
    pub const DELAY_MS: RangeInclusive<u32> = 0..=1000;
    pub const GOAL_COUNT: RangeInclusive<u32> = 1..=9999;
    pub const TIME_LIMIT_S: RangeInclusive<u32> = 10..=3600;
    pub const GARBAGE_ROWS: RangeInclusive<u32> = 0..=1000;
    pub const MESSINESS: RangeInclusive<u32> = 0..=100;
    pub const GARBAGE_EVERY_S: RangeInclusive<u32> = 1..=30;
    pub const BACKFIRE: RangeInclusive<u32> = 0..=200;
}

impl Gravity {
    /// Where it has a curve to start on: the place on it, and the places that there are.
    pub fn start(self) -> Option<(u32, RangeInclusive<u32>)> {
        match self {
            Self::Stages { first } => Some((first, 1..=LAST_STAGE)),
            Self::Lines { first } | Self::Clock { first, .. } => Some((first, 1..=TOP_SPEED)),
            Self::Console { first } => Some((first, Rules::CONSOLE_LEVELS)),
            Self::None | Self::Instant | Self::Steady { .. } | Self::Arcade => None,
        }
    }

    pub fn starting_at(mut self, place: u32) -> Self {
        if let Self::Stages { first }
        | Self::Lines { first }
        | Self::Clock { first, .. }
        | Self::Console { first } = &mut self
        {
            *first = place;
        }
        self
    }
}

impl Rules {
    pub fn check(&self) -> Result<(), RulesError> {
        self.check_numbers()?;
        self.check_goal()?;
        self.check_ranking()
    }

    pub fn check_numbers(&self) -> Result<(), RulesError> {
        within("previews", self.previews.try_into().unwrap_or(u32::MAX), Self::PREVIEWS)?;
        within("stage_pause", self.stage_pause_ms, 0..=5000)?;
        for (rule, delay) in [("entry_delay", self.entry_delay), ("clear_delay", self.clear_delay)]
        {
            if let Delay::Millis(ms) = delay {
                within(rule, ms, Self::DELAY_MS)?;
            }
        }
        if let Some(seconds) = self.time_limit_s {
            within("time_limit", seconds, Self::TIME_LIMIT_S)?;
        }
        self.check_gravity()?;
        self.check_locking()?;
        self.check_garbage()
    }

    fn check_gravity(&self) -> Result<(), RulesError> {
        if let Some((first, allowed)) = self.gravity.start() {
            within("start_level", first, allowed)?;
        }
        match self.gravity {
            Gravity::Steady { row_ms } => within("gravity", row_ms, Self::ROW_MS),
            Gravity::Clock { every_s, .. } => within("gravity", every_s, 1..=3600),
            _ => Ok(()),
        }
    }

    fn check_locking(&self) -> Result<(), RulesError> {
        match self.locking {
            Locking::AtStep { slide_ms } => within("lock_delay", slide_ms, 1..=5000),
            Locking::AfterDelay { delay_ms, resets } => {
                if resets != Locking::UNLIMITED_RESETS {
                    within("lock_resets", resets.into(), Self::LOCK_RESETS)?;
                }
                within("lock_delay", delay_ms, Self::LOCK_DELAY_MS)
            }
            Locking::ByHand => Ok(()),
        }
    }

    fn check_garbage(&self) -> Result<(), RulesError> {
        let garbage = self.garbage;
        if garbage.rows != GarbageRules::ENDLESS {
            within("garbage.rows", garbage.rows, Self::GARBAGE_ROWS)?;
        }
        if let Some(seconds) = garbage.every_s {
            within("garbage.every", seconds, Self::GARBAGE_EVERY_S)?;
        }
        within("garbage.messiness", garbage.messiness, Self::MESSINESS)?;
        within("garbage.backfire", garbage.backfire, Self::BACKFIRE)?;
        within("garbage.delay", garbage.delay_ms, 0..=5000)?;
        within("garbage.most_rising", garbage.most_rising, 1..=100)?;
        within("garbage.depth", garbage.depth, 1..=100)
    }

    pub fn check_goal(&self) -> Result<(), RulesError> {
        match self.goal {
            None | Some(Goal::PerfectClear) => Ok(()),
            Some(Goal::Lines(count) | Goal::Pieces(count) | Goal::Combo(count)) => {
                within("goal", count, Self::GOAL_COUNT)
            }
            Some(Goal::SpinLines(count)) => {
                within("goal", count, Self::GOAL_COUNT)?;
                let has_spins = self.turning == Turning::Modern || self.spins == Spins::All;
                clash_if(!has_spins, "goal", "spins")
            }
            Some(Goal::Garbage) => {
                let has_no_end = matches!(self.garbage.rows, 0 | GarbageRules::ENDLESS);
                clash_if(has_no_end, "goal", "garbage.rows")
            }
            Some(Goal::Place(_) | Goal::Outlines) => Err(RulesError::NeedsPosition),
            Some(Goal::LastStage) => {
                clash_if(!matches!(self.gravity, Gravity::Stages { .. }), "goal", "gravity")?;
                clash_if(self.undo, "goal", "undo")
            }
            Some(Goal::TopLevel) => clash_if(!self.has_arcade_level(), "goal", "gravity"),
            Some(Goal::Outlast) => {
                clash_if(self.time_limit_s.is_some(), "time_limit", "goal")?;
                clash_if(self.top_out == TopOut::Empties, "top_out", "goal")?;
                clash_if(self.undo, "undo", "goal")
            }
        }
    }

    fn check_ranking(&self) -> Result<(), RulesError> {
        let is_ranked = self.ranking != Ranking::None;
        clash_if(is_ranked && self.undo, "ranking", "undo")?;
        clash_if(is_ranked && self.is_match(), "ranking", "goal")?;
        clash_if(self.is_race() && self.goal.is_none(), "ranking", "goal")
    }
}

fn within(rule: &'static str, value: u32, allowed: RangeInclusive<u32>) -> Result<(), RulesError> {
    if allowed.contains(&value) { Ok(()) } else { Err(RulesError::OutOfRange { rule, allowed }) }
}

fn clash_if(clashes: bool, rule: &'static str, other: &'static str) -> Result<(), RulesError> {
    if clashes { Err(RulesError::Clash { rule, other }) } else { Ok(()) }
}
