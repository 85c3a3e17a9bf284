//! Everything that is settled before a game's first move.

use super::{Area, Level, Mode, RuleSet};
use crate::named::named_enum;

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
pub const MOST_HANDICAP: u8 = 12;

/// A mode, a starting level, an area, a scoring, and the seed that deals the pieces.
///
/// A choice that the mode does not offer is ignored, so equal games have equal set-ups.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Setup {
    pub mode: Mode,
    pub area: Area,
    pub level: Level,
    pub scoring: Scoring,
    pub seed: u64,
    /// The rows of garbage that each seat starts with.
    pub handicap: [u8; 2],
    pub revision: u64,
    /// The mode's own, except where a position of another mode is practised.
    pub rule_set: RuleSet,
}

impl Setup {
    /// The mode at level 1, on its usual area, with squared scoring.
    pub fn new(mode: Mode, seed: u64) -> Self {
        let area = mode.spec().fixed_area.unwrap_or(Area::STANDARD);
        let rule_set = mode.spec().rule_set;
        Self {
            mode,
            area,
            level: Level::FIRST,
            scoring: Scoring::Squared,
            seed,
            handicap: [0; 2],
            revision: rule_set.rules().revision,
            rule_set,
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
        if self.mode.spec().has_scorings { Self { scoring, ..self } } else { self }
    }

    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    pub fn with_rules(self, rule_set: RuleSet) -> Self {
        Self { rule_set, revision: rule_set.rules().revision, ..self }
    }

    pub fn with_handicap(self, rows: [u8; 2]) -> Self {
        let handicap = rows.map(|rows| rows.min(MOST_HANDICAP));
        if self.mode.spec().has_handicap { Self { handicap, ..self } } else { self }
    }

    /// The key of its high-score table, which is the same for all games that can be compared.
    pub fn table(self) -> Self {
        let seed = if self.mode.spec().is_daily { self.seed } else { 0 };
        Self { seed, revision: self.rule_set().rules().revision, ..self }
    }

    pub fn has_half_turn(self) -> bool {
        self.rule_set().rules().half_turn_since.is_some_and(|since| self.revision >= since)
    }

    pub fn rule_set(self) -> RuleSet {
        self.rule_set
    }
}
