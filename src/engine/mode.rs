//! Each mode, as data: a rule set, a pace and a goal.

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
    }
}

#[derive(Clone, Copy)]
pub struct ModeSpec {
    pub rule_set: RuleSet,
    pub pace: Pace,
    pub goal: Goal,
    pub fixed_area: Option<Area>,
}

/// What sets the speed of falling.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    /// The stage, which is passed by earning points.
    Stages,
    /// Nothing: a row always takes this many milliseconds.
    Steady(u64),
}

/// What wins a game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    /// Passing the sixth stage. Each stage starts on an empty board.
    LastStage,
    None,
}

impl Mode {
    pub(crate) fn spec(self) -> ModeSpec {
        let (rule_set, pace, goal, fixed_area) = match self {
            Self::Classic => (RuleSet::Classic, Pace::Stages, Goal::LastStage, None),
            Self::Endless => (RuleSet::Classic, Pace::Stages, Goal::None, None),
            Self::Retro => (RuleSet::Retro, Pace::Steady(300), Goal::None, Some(Area::TALL)),
        };
        ModeSpec { rule_set, pace, goal, fixed_area }
    }

    pub(crate) fn has_levels(self) -> bool {
        self.spec().pace == Pace::Stages
    }

    pub(crate) fn has_areas(self) -> bool {
        self.spec().fixed_area.is_none()
    }

    pub(crate) fn has_scorings(self) -> bool {
        self.spec().rule_set == RuleSet::Classic
    }
}
