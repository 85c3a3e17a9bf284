//! All that decides how a game plays, as one value.

use std::time::Duration;

use crate::named::named_enum;
use crate::{Area, Bag, Goal, Points, Turning};

/// The Modern rules gained the half turn.
const HALF_TURN_REVISION: u64 = 2;
/// They gained the draw, the clear above the board, and the half turn as one press.
const DRAW_REVISION: u64 = 3;
/// A game that is faster than Retro counts down.
const FAST_ROW_MS: u32 = 300;

/// A seed and a starting position belong to one game, and are no part of its rules.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rules {
    pub area: Area,
    pub turning: Turning,
    /// Of the way of turning's rule set. An older one is kept for the games that began with it.
    pub revision: u64,
    pub timing: Timing,
    pub dealer: Randomizer,
    /// The kinds that are dealt.
    pub pieces: Bag,
    /// How many coming pieces the player sees.
    pub previews: usize,
    pub hold: Hold,
    /// Without it, Down locks a piece that lies on the ground.
    pub hard_drop: bool,
    pub ghost: bool,
    pub stack: Visibility,
    pub gravity: Gravity,
    pub locking: Locking,
    /// From a lock to the next piece.
    pub entry_delay: Delay,
    /// Added to that after a clear.
    pub clear_delay: Delay,
    pub scoring: Points,
    pub spins: Spins,
    pub garbage: GarbageRules,
    pub goal: Option<Goal>,
    /// A game ends after so many seconds. With no goal, that wins it.
    pub time_limit_s: Option<u32>,
    pub top_out: TopOut,
    /// The wait before each new board, after a stage or a top-out.
    pub stage_pause_ms: u32,
    /// With undo, a top-out does not end the game.
    pub undo: bool,
    pub ranking: Ranking,
}

named_enum! {
    /// When keys act, and whose auto-repeat they have.
    pub enum Timing {
        /// At once, with the player's own.
        Free = "free",
        /// On whole frames, with that preset's.
        Console = "console",
        Arcade = "arcade",
    }
}

named_enum! {
    pub enum Randomizer {
        /// Any piece, with equal chances.
        Uniform = "uniform",
        /// Each piece once in a random order, and then each again.
        Bag = "bag",
        /// The same, with two of each.
        DoubleBag = "double_bag",
        /// It draws again at a repeat, and once in a while besides.
        Console = "console",
        /// It tries four times for a piece that is not among the last four.
        Arcade = "arcade",
    }
}

named_enum! {
    pub enum Hold {
        Off = "off",
        /// Once for each lock.
        Once = "once",
        Unlimited = "unlimited",
    }
}

named_enum! {
    /// Of the stack, during play.
    pub enum Visibility {
        Visible = "visible",
        Fading = "fading",
        Invisible = "invisible",
    }
}

named_enum! {
    pub enum Spins {
        T = "t",
        /// Any other piece counts as a mini, if it is turned into a place that it cannot shift from.
        All = "all",
    }
}

named_enum! {
    pub enum TopOut {
        Ends = "ends",
        /// Play goes on, on an empty board.
        Empties = "empties",
    }
}

/// What sets the speed of falling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Gravity {
    None,
    Instant,
    Steady {
        row_ms: u32,
    },
    /// The stage, which is passed by earning points.
    Stages {
        first: u32,
    },
    /// The speed, which rises every ten lines.
    Lines {
        first: u32,
    },
    /// The speed, which rises with the time played.
    Clock {
        first: u32,
        every_s: u32,
    },
    /// Console's level, which rises with the lines.
    Console {
        first: u32,
    },
    /// Arcade's level, which rises with each piece and each line.
    Arcade,
}

/// When a piece that lies on the ground locks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Locking {
    /// At the first step of gravity that it cannot take. After an instant drop, that step still
    /// leaves `slide_ms` in which to slide.
    AtStep { slide_ms: u32 },
    /// When the lock delay runs out. So many moves restart it, and a new lowest row restores them.
    AfterDelay { delay_ms: u32, resets: u8 },
    /// Only by a drop.
    ByHand,
}

impl Locking {
    pub const AT_STEP: Self = Self::AtStep { slide_ms: 50 };
    pub const UNLIMITED_RESETS: u8 = u8::MAX;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Delay {
    /// Where frames are counted, the nearest whole number of them.
    Millis(u32),
    /// It depends on how high the piece locked, and on the frame.
    Console,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GarbageRules {
    /// The rows to dig through.
    pub rows: u32,
    /// How many of those are on the board at a time, if that is no more than half of it.
    pub depth: u32,
    /// The chance in percent that a row's hole moves. That of a new attack always does.
    pub messiness: u32,
    /// The seconds after which another row waits.
    pub every_s: Option<u32>,
    /// The percent of the board's own attack that comes back to it.
    pub backfire: u32,
    /// An attack cannot rise until this long after it arrived.
    pub delay_ms: u32,
    /// The most waiting rows that rise at one lock.
    pub most_rising: u32,
}

impl GarbageRules {
    pub const USUAL: Self = Self {
        rows: 0,
        depth: 10,
        messiness: 0,
        every_s: None,
        backfire: 0,
        delay_ms: 500,
        most_rising: 8,
    };
    /// For `rows`.
    pub const ENDLESS: u32 = u32::MAX;
}

named_enum! {
    /// What the high scores are sorted by.
    pub enum Ranking {
        Score = "score",
        /// The seed is the date, and each date has its own high scores.
        DailyScore = "daily_score",
        /// Only games that reach the goal are ranked.
        Time = "time",
        None = "none",
    }
}

/// The key of a table of high scores: the same for all games that can be compared.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ScoreTable {
    rules: Rules,
    day: Option<u64>,
}

impl Rules {
    /// What new games get. A change to how any move plays out needs a new one.
    pub fn newest_revision(turning: Turning) -> u64 {
        if turning == Turning::Modern { DRAW_REVISION } else { 1 }
    }

    /// Whether the speed stays as it began against the weakest computer.
    pub(crate) fn spares_beginners(&self) -> bool {
        !self.is_older_than(DRAW_REVISION)
    }

    fn is_older_than(&self, modern_revision: u64) -> bool {
        self.turning == Turning::Modern && self.revision < modern_revision
    }

    pub fn has_half_turn(&self) -> bool {
        self.turning == Turning::Modern
            && !self.is_older_than(HALF_TURN_REVISION)
            && !self.counts_frames()
    }

    /// Otherwise finesse takes it for two quarter turns.
    pub fn half_turn_is_one_press(&self) -> bool {
        !self.is_older_than(DRAW_REVISION)
    }

    /// Whether boards that top out in the same millisecond draw.
    pub fn has_draws(&self) -> bool {
        !self.is_older_than(DRAW_REVISION)
    }

    /// Whether a piece that locks wholly above the board is saved by clearing a row.
    pub fn clear_averts_lock_out(&self) -> bool {
        !self.is_older_than(DRAW_REVISION)
    }

    pub fn has_hold(&self) -> bool {
        self.hold != Hold::Off
    }

    pub fn counts_frames(&self) -> bool {
        self.timing != Timing::Free
    }

    pub fn rewards_big_clears(&self) -> bool {
        !self.is_race() && self.scoring != Points::Linear
    }

    pub fn rewards_spins(&self) -> bool {
        !self.is_race() && self.scoring == Points::Modern
    }

    /// Whether the fewest keys are those that an empty board would take.
    pub fn has_finesse(&self) -> bool {
        let can_be_fast = matches!(self.gravity, Gravity::Instant | Gravity::Arcade);
        !self.counts_frames() && !can_be_fast
    }

    pub fn has_arcade_level(&self) -> bool {
        self.gravity == Gravity::Arcade || self.scoring == Points::Arcade
    }

    pub fn has_console_level(&self) -> bool {
        matches!(self.gravity, Gravity::Console { .. }) || self.scoring == Points::Console
    }

    pub fn is_match(&self) -> bool {
        self.goal == Some(Goal::Outlast)
    }

    pub fn is_race(&self) -> bool {
        self.ranking == Ranking::Time
    }

    pub fn is_daily(&self) -> bool {
        self.ranking == Ranking::DailyScore
    }

    /// Whether the clock is part of the contest. Such a game counts down, and hides while paused.
    pub fn is_timed(&self) -> bool {
        self.is_race() || self.is_match() || self.time_limit_s.is_some() || self.counts_frames()
    }

    /// Whether the player needs to see the time go by.
    pub fn shows_clock(&self) -> bool {
        self.is_race() || self.is_match() || self.time_limit_s.is_some() || self.has_arcade_level()
    }

    /// Whether a look at the board, before the game is over, would be an unfair help.
    pub fn forbids_study(&self) -> bool {
        self.is_timed() || self.stack != Visibility::Visible
    }

    /// Garbage rises at a lock, so it cannot bury a player who can put that off for ever.
    pub fn suits_a_match(&self) -> bool {
        let can_stall = matches!(
            self.locking,
            Locking::ByHand | Locking::AfterDelay { resets: Locking::UNLIMITED_RESETS, .. }
        );
        !can_stall && self.gravity != Gravity::None && self.hold != Hold::Unlimited
    }

    pub fn starts_fast(&self) -> bool {
        match self.gravity {
            Gravity::Lines { first } | Gravity::Clock { first, .. } => first > 1,
            Gravity::Steady { row_ms } => row_ms < FAST_ROW_MS,
            Gravity::Instant => true,
            Gravity::None | Gravity::Stages { .. } | Gravity::Console { .. } | Gravity::Arcade => {
                false
            }
        }
    }

    pub fn time_limit(&self) -> Option<Duration> {
        self.time_limit_s.map(|seconds| Duration::from_secs(seconds.into()))
    }

    pub fn table(&self, seed: u64) -> ScoreTable {
        // The revisions of a mode share its high scores.
        let rules = Self { revision: Self::newest_revision(self.turning), ..self.clone() };
        ScoreTable { rules, day: self.is_daily().then_some(seed) }
    }
}

pub(crate) fn millis(ms: u32) -> Duration {
    Duration::from_millis(ms.into())
}
