//! What the menus choose for a game, and the rules that this comes to.

use crate::named::named_enum;
use crate::{
    Area, Gravity, Level, LevelSets, MOST_SEATS, Mode, Points, Rules, ScoreTable, Turning,
};

named_enum! {
    /// What clearing n rows at once earns under the Classic rules.
    #[non_exhaustive]
    pub enum Scoring {
        /// 100 × n².
        Squared = "squared",
        /// 100 × n.
        Linear = "linear",
    }
}

/// The most rows of garbage that a player can be given to start with.
#[doc(hidden)]
pub const MOST_HANDICAP: u8 = 12;

/// A mode, a starting level, an area, a scoring, and the seed that deals the pieces.
///
/// A choice that the mode does not offer is ignored, so equal games have equal set-ups.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Setup {
    #[doc(hidden)]
    pub mode: Mode,
    #[doc(hidden)]
    pub area: Area,
    #[doc(hidden)]
    pub level: Level,
    #[doc(hidden)]
    pub scoring: Scoring,
    #[doc(hidden)]
    pub seed: u64,
    /// The rows of garbage that each seat starts with.
    #[doc(hidden)]
    pub handicap: [u8; MOST_SEATS],
    #[doc(hidden)]
    pub revision: u64,
    /// The mode's own, except where a position of another mode is practised.
    #[doc(hidden)]
    pub turning: Turning,
}

impl Setup {
    /// The mode at level 1, on its usual area, with squared scoring.
    pub fn new(mode: Mode, seed: u64) -> Self {
        let Rules { area, turning, .. } = mode.rules();
        Self {
            mode,
            area,
            level: Level::FIRST,
            scoring: Scoring::Squared,
            seed,
            handicap: [0; MOST_SEATS],
            revision: Rules::newest_revision(turning),
            turning,
        }
    }

    /// Starts at another level.
    #[must_use]
    pub fn with_level(self, level: Level) -> Self {
        if self.mode.has_levels() { Self { level, ..self } } else { self }
    }

    /// Plays on another area.
    #[must_use]
    pub fn with_area(self, area: Area) -> Self {
        if self.mode.has_areas() { Self { area, ..self } } else { self }
    }

    /// Scores clears another way.
    #[must_use]
    pub fn with_scoring(self, scoring: Scoring) -> Self {
        if self.mode.has_scorings() { Self { scoring, ..self } } else { self }
    }
}

#[doc(hidden)]
impl Setup {
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// For Practice.
    pub fn with_turning(self, turning: Turning) -> Self {
        Self { turning, revision: Rules::newest_revision(turning), ..self }
    }

    /// `rows` has the first seat first.
    pub fn with_handicap(mut self, rows: &[u8]) -> Self {
        if self.mode.has_handicap() {
            for (handicap, &rows) in self.handicap.iter_mut().zip(rows) {
                *handicap = rows.min(MOST_HANDICAP);
            }
        }
        self
    }

    /// What the player chose: it has the newest revision, and no seed unless that is the date.
    pub fn choices(self) -> Self {
        let seed = if self.rules().is_daily() { self.seed } else { 0 };
        Self { seed, revision: Rules::newest_revision(self.turning), ..self }
    }

    pub fn table(self) -> ScoreTable {
        self.rules().table(self.seed)
    }

    pub fn rules(self) -> Rules {
        let mut rules = self.mode.rules();
        if self.turning != rules.turning {
            rules = Rules::usual(self.turning).for_practice();
        }
        rules.area = self.area;
        rules.revision = self.revision;
        if self.scoring == Scoring::Linear {
            rules.scoring = Points::Linear;
        }
        let is_steady = self.level == Level::FIRST && rules.spares_beginners();
        match (self.mode.level_sets(), &mut rules.gravity) {
            (LevelSets::Stage, Gravity::Stages { first }) => *first = self.level.number(),
            (LevelSets::Speed, Gravity::Lines { first } | Gravity::Clock { first, .. }) => {
                *first = self.level.starting_speed();
            }
            // A child must be able to outlast the weakest computer.
            (LevelSets::Opponent, gravity) if is_steady => {
                *gravity = Rules::usual(Turning::Modern).gravity;
            }
            (LevelSets::GarbageRows, _) => rules.garbage.rows = self.level.garbage_rows(),
            _ => {}
        }
        rules
    }
}
