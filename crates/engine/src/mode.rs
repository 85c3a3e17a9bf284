//! The modes. Each is a name for a value of [`Rules`], and says what the menus may change in it.

use crate::named::named_enum;
use crate::{GarbageRules, Goal, Gravity, Ranking, Rules, Turning};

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
        /// Counts frames, with no lock delay, no kicks and a slow auto-repeat, for as long as it lasts.
        Console = "console",
        /// Counts frames, up to level 999, with instant gravity from 500.
        Arcade = "arcade",
        /// The player's own rules. Without any, it has the Modern ones and no goal.
        Custom = "custom",
        /// A match of two to six players, each at their own machine.
        Network = "network",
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
    /// One of six of Console's twenty.
    ConsoleLevel,
    /// How well the computer plays.
    Opponent,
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
                garbage: GarbageRules { rows: 10, messiness: 100, ..modern.garbage },
                goal: Some(Goal::Garbage),
                ranking: Ranking::Time,
                ..modern
            },
            Self::Versus | Self::TwoPlayers | Self::Network => {
                Rules { gravity: Gravity::Clock { first: 1, every_s: 30 }, ..modern.for_match() }
            }
            Self::Console => Rules::usual(Turning::Console),
            Self::Arcade => Rules { goal: Some(Goal::TopLevel), ..Rules::usual(Turning::Arcade) },
            Self::Custom => modern,
        }
    }

    /// The fewest.
    pub fn seats(self) -> usize {
        if matches!(self, Self::Versus | Self::TwoPlayers | Self::Network) { 2 } else { 1 }
    }

    pub fn level_sets(self) -> LevelSets {
        match self {
            Self::Classic | Self::Endless => LevelSets::Stage,
            Self::Marathon | Self::TwoPlayers => LevelSets::Speed,
            Self::Dig => LevelSets::GarbageRows,
            Self::Versus => LevelSets::Opponent,
            Self::Console => LevelSets::ConsoleLevel,
            Self::Retro
            | Self::Sprint
            | Self::Ultra
            | Self::Daily
            | Self::Practice
            | Self::Arcade
            | Self::Custom
            | Self::Network => LevelSets::Nothing,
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
        matches!(self, Self::Classic | Self::Endless)
    }

    /// Whether a player can be given garbage to start with.
    pub fn has_handicap(self) -> bool {
        self.seats() > 1
    }
}
