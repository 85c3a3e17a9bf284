//! The modes. Each is a name for a value of [`Rules`], and says what the menus may change in it.

use crate::named::named_enum;
use crate::{
    Area, GarbageRules, Goal, Gravity, Hold, Locking, Points, Randomizer, Ranking, Rules, Turning,
};

named_enum! {
    /// A preset of the rules.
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

/// What the player chooses with the level.
#[doc(hidden)]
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

#[doc(hidden)]
impl Rules {
    /// The dealer, previews, hold, locking and scoring that go with a way of turning, with no goal.
    pub fn usual(turning: Turning) -> Self {
        let classic = Self {
            area: Area::STANDARD,
            turning,
            revision: Self::newest_revision(turning),
            dealer: Randomizer::Uniform,
            previews: 1,
            hold: Hold::Off,
            gravity: Gravity::Stages { first: 1 },
            locking: Locking::AtStep { slide_ms: 50 },
            scoring: Points::Squared,
            garbage: GarbageRules::USUAL,
            goal: None,
            time_limit_s: None,
            stage_pause_ms: 1500,
            undo: false,
            ranking: Ranking::Score,
        };
        match turning {
            Turning::Classic => classic,
            Turning::Retro => Self {
                area: Area::TALL,
                gravity: Gravity::Steady { row_ms: 300 },
                scoring: Points::Retro,
                ..classic
            },
            Turning::Modern => Self {
                dealer: Randomizer::Bag,
                previews: 5,
                hold: Hold::Once,
                gravity: Gravity::Steady { row_ms: 1000 },
                locking: Locking::AfterDelay { delay_ms: 500, resets: 15 },
                scoring: Points::Modern,
                ..classic
            },
        }
    }

    /// The same with undo, and with nothing that falls or locks by itself.
    pub(crate) fn for_practice(self) -> Self {
        let (gravity, locking) = (Gravity::None, Locking::ByHand);
        Self { gravity, locking, undo: true, ranking: Ranking::None, ..self }
    }
}

#[doc(hidden)]
impl Mode {
    /// At the first level, and on the usual area.
    pub fn rules(self) -> Rules {
        let classic = Rules::usual(Turning::Classic);
        let modern = Rules::usual(Turning::Modern);
        match self {
            Self::Classic => Rules { goal: Some(Goal::LastStage), ..classic },
            Self::Endless => classic,
            Self::Retro => Rules::usual(Turning::Retro),
            Self::Marathon => Rules {
                gravity: Gravity::Lines { first: 1 },
                goal: Some(Goal::Lines(150)),
                ..modern
            },
            Self::Sprint => Rules { goal: Some(Goal::Lines(40)), ranking: Ranking::Time, ..modern },
            Self::Ultra => Rules { time_limit_s: Some(120), ..modern },
            Self::Daily => {
                Rules { goal: Some(Goal::Pieces(100)), ranking: Ranking::DailyScore, ..modern }
            }
            Self::Practice => modern.for_practice(),
            Self::Dig => Rules {
                garbage: GarbageRules { rows: 10, ..modern.garbage },
                goal: Some(Goal::Garbage),
                ranking: Ranking::Time,
                ..modern
            },
            Self::Versus | Self::TwoPlayers => Rules {
                gravity: Gravity::Clock { first: 1, every_s: 30 },
                goal: Some(Goal::Outlast),
                ranking: Ranking::None,
                ..modern
            },
        }
    }

    pub fn seats(self) -> usize {
        if self.rules().is_match() { 2 } else { 1 }
    }

    pub fn level_sets(self) -> LevelSets {
        match self {
            Self::Classic | Self::Endless => LevelSets::Stage,
            Self::Marathon | Self::TwoPlayers => LevelSets::Speed,
            Self::Dig => LevelSets::GarbageRows,
            Self::Versus => LevelSets::Opponent,
            Self::Retro | Self::Sprint | Self::Ultra | Self::Daily | Self::Practice => {
                LevelSets::Nothing
            }
        }
    }

    pub fn has_levels(self) -> bool {
        self.level_sets() != LevelSets::Nothing
    }

    pub fn has_areas(self) -> bool {
        matches!(self, Self::Classic | Self::Endless | Self::Marathon | Self::Practice)
    }

    /// Whether the player chooses between squared and linear scoring.
    pub fn has_scorings(self) -> bool {
        self.rules().scoring == Points::Squared
    }

    /// Whether a player can be given garbage to start with.
    pub fn has_handicap(self) -> bool {
        self.seats() > 1
    }
}
