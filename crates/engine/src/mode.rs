//! The modes. Each is a name for a value of [`Rules`], and says what the menus may change in it.

use crate::named::named_enum;
use crate::{
    Area, Bag, Delay, GarbageRules, Goal, Gravity, Hold, Locking, Points, Randomizer, Ranking,
    Rules, Spins, Timing, TopOut, Turning, Visibility,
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
impl Rules {
    /// The dealer, previews, hold, locking and scoring that go with a way of turning, with no goal.
    pub fn usual(turning: Turning) -> Self {
        let classic = Self {
            area: Area::STANDARD,
            turning,
            revision: Self::newest_revision(turning),
            timing: Timing::Free,
            dealer: Randomizer::Uniform,
            pieces: Bag::WHOLE,
            previews: 1,
            hold: Hold::Off,
            hard_drop: true,
            ghost: true,
            stack: Visibility::Visible,
            gravity: Gravity::Stages { first: 1 },
            locking: Locking::AT_STEP,
            entry_delay: Delay::Millis(0),
            clear_delay: Delay::Millis(0),
            scoring: Points::Squared,
            spins: Spins::T,
            garbage: GarbageRules::USUAL,
            goal: None,
            time_limit_s: None,
            top_out: TopOut::Ends,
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
                ghost: false,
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
            Turning::Console => Self {
                timing: Timing::Console,
                dealer: Randomizer::Console,
                hard_drop: false,
                ghost: false,
                gravity: Gravity::Console { first: 0 },
                entry_delay: Delay::Console,
                clear_delay: Delay::Console,
                scoring: Points::Console,
                ..classic
            },
            // These times come to 30, 30 and 41 frames.
            Turning::Arcade => Self {
                timing: Timing::Arcade,
                dealer: Randomizer::Arcade,
                hard_drop: false,
                gravity: Gravity::Arcade,
                locking: Locking::AfterDelay { delay_ms: 500, resets: 0 },
                entry_delay: Delay::Millis(500),
                clear_delay: Delay::Millis(685),
                scoring: Points::Arcade,
                ..classic
            },
        }
    }

    /// The same with undo, and with nothing that falls, locks or waits by itself.
    pub(crate) fn for_practice(self) -> Self {
        Self {
            timing: Timing::Free,
            hard_drop: true,
            gravity: Gravity::None,
            locking: Locking::ByHand,
            entry_delay: Delay::Millis(0),
            clear_delay: Delay::Millis(0),
            undo: true,
            ranking: Ranking::None,
            ..self
        }
    }

    /// The same with undo, and with no goal, rank or rows to dig: a position brings its own.
    pub fn for_position(self, area: Area) -> Self {
        Self {
            area,
            goal: None,
            time_limit_s: None,
            top_out: TopOut::Ends,
            garbage: GarbageRules { rows: 0, ..self.garbage },
            undo: true,
            ranking: Ranking::None,
            ..self
        }
    }

    /// The same, played until all boards but one have topped out.
    pub fn for_match(self) -> Self {
        Self {
            goal: Some(Goal::Outlast),
            time_limit_s: None,
            top_out: TopOut::Ends,
            undo: false,
            ranking: Ranking::None,
            ..self
        }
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
        if self.rules().is_match() { 2 } else { 1 }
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
        self.rules().scoring == Points::Squared
    }

    /// Whether a player can be given garbage to start with.
    pub fn has_handicap(self) -> bool {
        self.seats() > 1
    }
}
