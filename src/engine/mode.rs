//! Each mode, as data: a rule set, a pace and a goal.

use std::time::Duration;

use super::{Area, RuleSet};
use crate::named::named_enum;

named_enum! {
    /// A rule set plus a goal.
    #[non_exhaustive]
    pub enum Mode {
        /// Six stages, each faster than the last.
        Classic = "classic",
        /// Classic's stages without end, on a board that is never emptied.
        Endless = "endless",
        /// A minimal monochrome game.
        Retro = "retro",
        /// Modern rules for 150 lines, faster every ten.
        Marathon = "marathon",
        /// Modern rules for 40 lines, against the clock.
        Sprint = "sprint",
        /// Modern rules for two minutes.
        Ultra = "ultra",
        /// Modern rules for 100 pieces. The program seeds it with the UTC date, as in 20261225.
        Daily = "daily",
        /// Modern rules with no gravity and no end, and with undo.
        Practice = "practice",
    }
}

#[derive(Clone, Copy)]
pub struct ModeSpec {
    pub rule_set: RuleSet,
    pub pace: Pace,
    pub goal: Goal,
    pub ranking: Ranking,
    pub fixed_area: Option<Area>,
}

/// What sets the speed of falling.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    /// The stage, which is passed by earning points.
    Stages,
    /// The speed, which rises with the lines cleared.
    Speeds,
    /// Nothing: a row always takes this many milliseconds.
    Steady(u64),
    /// Nothing falls or locks by itself.
    Still,
}

/// What wins a game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    /// Passing the sixth stage. Each stage starts on an empty board.
    LastStage,
    Lines(u32),
    Pieces(u32),
    Time(Duration),
    None,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ranking {
    Score,
    /// The seed is the date, and each date has its own table.
    ScoreOfTheDay,
    /// Of the games that reach the goal.
    Time,
    None,
}

/// When a piece that lies on the ground locks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Locking {
    AtStep,
    AfterDelay,
    ByHand,
}

impl Mode {
    pub(crate) fn spec(self) -> ModeSpec {
        use RuleSet::{Classic, Modern, Retro};
        const SPEED_1: Pace = Pace::Steady(1000);
        const STANDARD: Option<Area> = Some(Area::STANDARD);
        const TWO_MINUTES: Goal = Goal::Time(Duration::from_secs(120));
        let (rule_set, pace, goal, ranking, fixed_area) = match self {
            Self::Classic => (Classic, Pace::Stages, Goal::LastStage, Ranking::Score, None),
            Self::Endless => (Classic, Pace::Stages, Goal::None, Ranking::Score, None),
            Self::Retro => (Retro, Pace::Steady(300), Goal::None, Ranking::Score, Some(Area::TALL)),
            Self::Marathon => (Modern, Pace::Speeds, Goal::Lines(150), Ranking::Score, None),
            Self::Sprint => (Modern, SPEED_1, Goal::Lines(40), Ranking::Time, STANDARD),
            Self::Ultra => (Modern, SPEED_1, TWO_MINUTES, Ranking::Score, STANDARD),
            Self::Daily => (Modern, SPEED_1, Goal::Pieces(100), Ranking::ScoreOfTheDay, STANDARD),
            Self::Practice => (Modern, Pace::Still, Goal::None, Ranking::None, None),
        };
        ModeSpec { rule_set, pace, goal, ranking, fixed_area }
    }

    pub(crate) fn has_levels(self) -> bool {
        matches!(self.spec().pace, Pace::Stages | Pace::Speeds)
    }

    pub(crate) fn has_areas(self) -> bool {
        self.spec().fixed_area.is_none()
    }

    pub(crate) fn has_scorings(self) -> bool {
        self.spec().rule_set == RuleSet::Classic
    }

    pub(crate) fn has_undo(self) -> bool {
        self.spec().pace == Pace::Still
    }

    pub(crate) fn is_race(self) -> bool {
        self.spec().ranking == Ranking::Time
    }

    pub(crate) fn is_daily(self) -> bool {
        self.spec().ranking == Ranking::ScoreOfTheDay
    }

    /// Whether the clock is part of the contest.
    pub(crate) fn is_timed(self) -> bool {
        self.is_race() || matches!(self.spec().goal, Goal::Time(_))
    }

    pub(crate) fn locking(self) -> Locking {
        match self.spec() {
            ModeSpec { pace: Pace::Still, .. } => Locking::ByHand,
            spec if spec.rule_set.rules().has_lock_delay => Locking::AfterDelay,
            _ => Locking::AtStep,
        }
    }
}
