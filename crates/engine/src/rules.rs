//! All that decides how a game plays, as one value.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::named::named_enum;
use crate::{Area, Goal, Points, Turning};

/// The Modern rules gained the half turn.
const HALF_TURN_REVISION: u64 = 2;
/// They gained the draw, the clear above the board, and the half turn as one press.
const DRAW_REVISION: u64 = 3;

/// A seed and a starting position belong to one game, and are no part of its rules.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    pub area: Area,
    pub turning: Turning,
    /// Of the way of turning's rule set. An older one is kept for the games that began with it.
    pub revision: u64,
    pub dealer: Randomizer,
    /// How many coming pieces the player sees.
    pub previews: usize,
    pub hold: Hold,
    pub gravity: Gravity,
    pub locking: Locking,
    pub scoring: Points,
    pub garbage: GarbageRules,
    pub goal: Option<Goal>,
    /// A game that lasts this many seconds is won.
    pub time_limit_s: Option<u32>,
    /// The wait before each new board, where the goal is the last stage.
    pub stage_pause_ms: u32,
    /// With undo, a top-out does not end the game.
    pub undo: bool,
    pub ranking: Ranking,
}

named_enum! {
    pub enum Randomizer {
        /// Any piece, with equal chances.
        Uniform = "uniform",
        /// The seven pieces in a random order, and then the seven again.
        Bag = "bag",
    }
}

named_enum! {
    pub enum Hold {
        Off = "off",
        /// Once for each lock.
        Once = "once",
    }
}

/// What sets the speed of falling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Gravity {
    None,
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
}

/// When a piece that lies on the ground locks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Locking {
    /// At the first step of gravity that it cannot take. After an instant drop, that step still
    /// leaves `slide_ms` in which to slide.
    AtStep { slide_ms: u32 },
    /// When the lock delay runs out. So many moves restart it, and a new lowest row restores them.
    AfterDelay { delay_ms: u32, resets: u8 },
    /// Only by a hard drop.
    ByHand,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GarbageRules {
    /// The rows to dig through.
    pub rows: u32,
    /// How many of those are on the board at a time.
    pub depth: u32,
    /// An attack cannot rise until this long after it arrived.
    pub delay_ms: u32,
    /// The most waiting rows that rise at one lock.
    pub most_rising: u32,
}

impl GarbageRules {
    pub const USUAL: Self = Self { rows: 0, depth: 10, delay_ms: 500, most_rising: 8 };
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
        self.turning == Turning::Modern && !self.is_older_than(HALF_TURN_REVISION)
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
        self.is_race() || self.is_match() || self.time_limit_s.is_some()
    }

    pub fn starts_fast(&self) -> bool {
        matches!(self.gravity, Gravity::Lines { first } | Gravity::Clock { first, .. } if first > 1)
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
