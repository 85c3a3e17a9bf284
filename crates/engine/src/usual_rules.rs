//! The rules that go with each way of turning, and what practice, a position or a match makes of any.

use crate::{
    Area, Bag, Delay, GarbageRules, Goal, Gravity, Hold, Locking, Points, Randomizer, Ranking,
    Rules, Spins, Timing, TopOut, Turning, Visibility,
};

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
