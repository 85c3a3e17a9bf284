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
        /// Modern rules, until so many rows of garbage are cleared, against the clock.
        Dig = "dig",
        /// A match against the computer. A [`Game`](super::Game) is one board of it.
        Versus = "versus",
        /// A match of two players at one screen.
        TwoPlayers = "two_players",
    }
}

/// Every mode states every property, so that a new one cannot get any by accident.
pub struct ModeSpec {
    pub rule_set: RuleSet,
    /// The boards: one, or two that send each other garbage.
    pub seats: usize,
    pub pace: Pace,
    pub locking: Locking,
    pub goal: Goal,
    pub ranking: Ranking,
    /// `None` lets the player choose.
    pub fixed_area: Option<Area>,
    pub level_sets: LevelSets,
    /// Whether the player chooses between squared and linear scoring.
    pub has_scorings: bool,
    /// Whether a player can be given garbage to start with.
    pub has_handicap: bool,
    pub has_undo: bool,
    /// Whether the clock is part of the contest. Such a game counts down, and hides while paused.
    pub is_timed: bool,
    /// Whether the seed is the date, and each date has its own high scores.
    pub is_daily: bool,
}

/// What the player chooses with the level.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LevelSets {
    Nothing,
    /// The first stage.
    Stage,
    /// The starting speed.
    Speed,
    GarbageRows,
    /// How well the computer plays.
    Opponent,
}

/// What sets the speed of falling.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    /// The stage, which is passed by earning points.
    Stages,
    /// The speed, which rises with the lines cleared.
    Speeds,
    /// The speed, which rises with the time played.
    Clock,
    /// A row always takes this many milliseconds.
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
    /// Clearing every row of garbage.
    Garbage,
    /// The other board's top-out.
    Outlast,
    None,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ranking {
    Score,
    /// Only games that reach the goal are ranked.
    Time,
    None,
}

/// When a piece that lies on the ground locks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Locking {
    /// At the first step of gravity that it cannot take.
    AtStep,
    /// When the lock delay runs out.
    AfterDelay,
    /// Only by a hard drop.
    ByHand,
}

static CLASSIC: ModeSpec = ModeSpec {
    rule_set: RuleSet::Classic,
    seats: 1,
    pace: Pace::Stages,
    locking: Locking::AtStep,
    goal: Goal::LastStage,
    ranking: Ranking::Score,
    fixed_area: None,
    level_sets: LevelSets::Stage,
    has_scorings: true,
    has_handicap: false,
    has_undo: false,
    is_timed: false,
    is_daily: false,
};

static ENDLESS: ModeSpec = ModeSpec {
    rule_set: RuleSet::Classic,
    seats: 1,
    pace: Pace::Stages,
    locking: Locking::AtStep,
    goal: Goal::None,
    ranking: Ranking::Score,
    fixed_area: None,
    level_sets: LevelSets::Stage,
    has_scorings: true,
    has_handicap: false,
    has_undo: false,
    is_timed: false,
    is_daily: false,
};

static RETRO: ModeSpec = ModeSpec {
    rule_set: RuleSet::Retro,
    seats: 1,
    pace: Pace::Steady(300),
    locking: Locking::AtStep,
    goal: Goal::None,
    ranking: Ranking::Score,
    fixed_area: Some(Area::TALL),
    level_sets: LevelSets::Nothing,
    has_scorings: false,
    has_handicap: false,
    has_undo: false,
    is_timed: false,
    is_daily: false,
};

static MARATHON: ModeSpec = ModeSpec {
    rule_set: RuleSet::Modern,
    seats: 1,
    pace: Pace::Speeds,
    locking: Locking::AfterDelay,
    goal: Goal::Lines(150),
    ranking: Ranking::Score,
    fixed_area: None,
    level_sets: LevelSets::Speed,
    has_scorings: false,
    has_handicap: false,
    has_undo: false,
    is_timed: false,
    is_daily: false,
};

static SPRINT: ModeSpec = ModeSpec {
    rule_set: RuleSet::Modern,
    seats: 1,
    pace: Pace::Steady(1000),
    locking: Locking::AfterDelay,
    goal: Goal::Lines(40),
    ranking: Ranking::Time,
    fixed_area: Some(Area::STANDARD),
    level_sets: LevelSets::Nothing,
    has_scorings: false,
    has_handicap: false,
    has_undo: false,
    is_timed: true,
    is_daily: false,
};

static ULTRA: ModeSpec = ModeSpec {
    rule_set: RuleSet::Modern,
    seats: 1,
    pace: Pace::Steady(1000),
    locking: Locking::AfterDelay,
    goal: Goal::Time(Duration::from_secs(120)),
    ranking: Ranking::Score,
    fixed_area: Some(Area::STANDARD),
    level_sets: LevelSets::Nothing,
    has_scorings: false,
    has_handicap: false,
    has_undo: false,
    is_timed: true,
    is_daily: false,
};

static DAILY: ModeSpec = ModeSpec {
    rule_set: RuleSet::Modern,
    seats: 1,
    pace: Pace::Steady(1000),
    locking: Locking::AfterDelay,
    goal: Goal::Pieces(100),
    ranking: Ranking::Score,
    fixed_area: Some(Area::STANDARD),
    level_sets: LevelSets::Nothing,
    has_scorings: false,
    has_handicap: false,
    has_undo: false,
    is_timed: false,
    is_daily: true,
};

static PRACTICE: ModeSpec = ModeSpec {
    rule_set: RuleSet::Modern,
    seats: 1,
    pace: Pace::Still,
    locking: Locking::ByHand,
    goal: Goal::None,
    ranking: Ranking::None,
    fixed_area: None,
    level_sets: LevelSets::Nothing,
    has_scorings: false,
    has_handicap: false,
    has_undo: true,
    is_timed: false,
    is_daily: false,
};

static DIG: ModeSpec = ModeSpec {
    rule_set: RuleSet::Modern,
    seats: 1,
    pace: Pace::Steady(1000),
    locking: Locking::AfterDelay,
    goal: Goal::Garbage,
    ranking: Ranking::Time,
    fixed_area: Some(Area::STANDARD),
    level_sets: LevelSets::GarbageRows,
    has_scorings: false,
    has_handicap: false,
    has_undo: false,
    is_timed: true,
    is_daily: false,
};

static VERSUS: ModeSpec = ModeSpec {
    rule_set: RuleSet::Modern,
    seats: 2,
    pace: Pace::Clock,
    locking: Locking::AfterDelay,
    goal: Goal::Outlast,
    ranking: Ranking::None,
    fixed_area: Some(Area::STANDARD),
    level_sets: LevelSets::Opponent,
    has_scorings: false,
    has_handicap: false,
    has_undo: false,
    is_timed: true,
    is_daily: false,
};

static TWO_PLAYERS: ModeSpec = ModeSpec {
    rule_set: RuleSet::Modern,
    seats: 2,
    pace: Pace::Clock,
    locking: Locking::AfterDelay,
    goal: Goal::Outlast,
    ranking: Ranking::None,
    fixed_area: Some(Area::STANDARD),
    level_sets: LevelSets::Speed,
    has_scorings: false,
    has_handicap: true,
    has_undo: false,
    is_timed: true,
    is_daily: false,
};

impl Mode {
    pub fn spec(self) -> &'static ModeSpec {
        match self {
            Self::Classic => &CLASSIC,
            Self::Endless => &ENDLESS,
            Self::Retro => &RETRO,
            Self::Marathon => &MARATHON,
            Self::Sprint => &SPRINT,
            Self::Ultra => &ULTRA,
            Self::Daily => &DAILY,
            Self::Practice => &PRACTICE,
            Self::Dig => &DIG,
            Self::Versus => &VERSUS,
            Self::TwoPlayers => &TWO_PLAYERS,
        }
    }

    /// Whether it is ranked by time.
    pub fn is_race(self) -> bool {
        self.spec().ranking == Ranking::Time
    }

    pub fn has_levels(self) -> bool {
        self.spec().level_sets != LevelSets::Nothing
    }

    pub fn has_areas(self) -> bool {
        self.spec().fixed_area.is_none()
    }
}
