//! What the search plays for.

use skyblue_engine::named::named_enum;
use skyblue_engine::{GarbageRules, Goal, Rules};

named_enum! {
    /// Each has a network of its own. Their units are about alike: an ordinary piece is worth one.
    pub enum Objective {
        Points = "points",
        /// Attack and survival.
        Attack = "attack",
        /// The fewest pieces for the garbage.
        Dig = "dig",
        /// The fewest keys and pieces for the lines.
        Sprint = "sprint",
    }
}

/// What one lock did.
#[derive(Clone, Copy, Default)]
pub struct Gain {
    /// At speed 1.
    pub points: u64,
    pub attack: u32,
    pub garbage_rows: u32,
    /// Counted only for Sprint.
    pub keys: usize,
    /// Of the stack that is left.
    pub height: u32,
}

const POINTS_A_UNIT: f32 = 400.0;
/// A plan expects no attack, so each of its pieces pays for the chance of being buried by one.
const SAFE_HEIGHT: u32 = 5;
const RISK: f32 = 0.015;
/// What good digging takes.
const PIECES_A_GARBAGE_ROW: f32 = 2.0;
const KEYS_A_UNIT: f32 = 3.0;
/// Whatever is on the board at the end of a Sprint was placed for nothing.
const SPRINT_HEIGHT_COST: f32 = 0.08;

impl Objective {
    /// The value of a top-out.
    pub const LOSS: f32 = -30.0;

    pub fn of(rules: &Rules) -> Self {
        match rules.goal {
            Some(Goal::Outlast) => Self::Attack,
            Some(Goal::Garbage) => Self::Dig,
            None if rules.garbage.rows == GarbageRules::ENDLESS => Self::Dig,
            Some(Goal::Lines(_)) if rules.is_race() => Self::Sprint,
            _ => Self::Points,
        }
    }

    /// What a reward is worth for coming one piece later.
    pub fn discount(self) -> f32 {
        match self {
            Self::Points | Self::Attack => 0.97,
            Self::Dig | Self::Sprint => 0.95,
        }
    }

    /// Good play earns about nothing, so that a value is a lead over that.
    #[inline]
    pub fn reward(self, gain: Gain) -> f32 {
        match self {
            Self::Points => gain.points as f32 / POINTS_A_UNIT - 0.6,
            Self::Attack => {
                let exposed_rows = gain.height.saturating_sub(SAFE_HEIGHT) as f32;
                gain.attack as f32 - 0.6 - RISK * exposed_rows * exposed_rows
            }
            Self::Dig => gain.garbage_rows as f32 * PIECES_A_GARBAGE_ROW - 1.0,
            Self::Sprint => {
                1.3 - gain.keys as f32 / KEYS_A_UNIT - gain.height as f32 * SPRINT_HEIGHT_COST
            }
        }
    }

    /// The value of reaching the goal. In a race it is high, so that sooner is better.
    pub fn win(self) -> f32 {
        match self {
            Self::Points | Self::Attack => 0.0,
            Self::Dig => 4.0,
            Self::Sprint => 20.0,
        }
    }

    pub fn wants_perfect_clears(self) -> bool {
        matches!(self, Self::Points | Self::Attack)
    }
}
