//! Everything that is settled before a game's first move.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Mode;
use crate::named::named_enum;

/// A level, area or board that the rules do not allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// The level is out of range.
    #[error("a level is a number from 1 to 6")]
    Level,
    /// The area is too small or too large.
    #[error("an area is columns x rows, from 4x8 to 100x100")]
    Area,
    /// A drawn stack does not match its area.
    #[error("a stack must fit its area, and be drawn with `.`, `X` and the pieces' letters")]
    Stack,
}

/// A starting level, from 1 to 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Level(u8);

impl Level {
    pub(crate) const FIRST: Self = Self(1);
    pub(crate) const LAST: Self = Self(6);

    /// The level with this number.
    pub fn new(number: u8) -> Result<Self, SetupError> {
        Self::all().find(|level| level.0 == number).ok_or(SetupError::Level)
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (Self::FIRST.0..=Self::LAST.0).map(Self)
    }

    pub(crate) const fn number(self) -> u32 {
        self.0 as u32
    }
}

impl TryFrom<u8> for Level {
    type Error = SetupError;

    fn try_from(number: u8) -> Result<Self, SetupError> {
        Self::new(number)
    }
}

/// The size of a board, from 4 × 8 to 100 × 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "UncheckedArea")]
pub struct Area {
    columns: i32,
    rows: i32,
}

#[derive(Deserialize)]
struct UncheckedArea {
    columns: i32,
    rows: i32,
}

impl TryFrom<UncheckedArea> for Area {
    type Error = SetupError;

    fn try_from(area: UncheckedArea) -> Result<Self, SetupError> {
        Self::new(area.columns, area.rows)
    }
}

impl Area {
    pub(crate) const COLUMNS: RangeInclusive<i32> = 4..=100;
    pub(crate) const ROWS: RangeInclusive<i32> = 8..=100;
    pub(crate) const STANDARD: Self = Self { columns: 10, rows: 20 };
    pub(crate) const SHALLOW: Self = Self { columns: 10, rows: 8 };
    pub(crate) const TALL: Self = Self { columns: 15, rows: 30 };

    /// The area of this size.
    pub fn new(columns: i32, rows: i32) -> Result<Self, SetupError> {
        let allowed = Self::COLUMNS.contains(&columns) && Self::ROWS.contains(&rows);
        allowed.then_some(Self { columns, rows }).ok_or(SetupError::Area)
    }

    /// The width, in cells.
    pub fn columns(self) -> i32 {
        self.columns
    }

    /// The height, in cells.
    pub fn rows(self) -> i32 {
        self.rows
    }
}

named_enum! {
    /// The sizes that have names.
    pub enum AreaPreset {
        Standard = "standard",
        Small = "small",
        Medium = "medium",
        Large = "large",
        Huge = "huge",
        Tall = "tall",
    }
}

impl AreaPreset {
    pub fn area(self) -> Area {
        match self {
            Self::Standard => Area::STANDARD,
            Self::Small => Area { columns: 10, rows: 12 },
            Self::Medium => Area { columns: 15, rows: 18 },
            Self::Large => Area { columns: 20, rows: 24 },
            Self::Huge => Area { columns: 25, rows: 30 },
            Self::Tall => Area::TALL,
        }
    }
}

impl fmt::Display for Area {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} × {}", self.columns, self.rows)
    }
}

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

/// A mode, a starting level, an area, a scoring, and the seed that deals the pieces.
///
/// A choice that the mode does not offer is ignored, so equal games have equal set-ups.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Setup {
    pub(crate) mode: Mode,
    pub(crate) area: Area,
    pub(crate) level: Level,
    pub(crate) scoring: Scoring,
    pub(crate) seed: u64,
}

impl Setup {
    /// The mode at level 1, on its usual area, with squared scoring.
    pub fn new(mode: Mode, seed: u64) -> Self {
        let area = mode.spec().fixed_area.unwrap_or(Area::STANDARD);
        Self { mode, area, level: Level::FIRST, scoring: Scoring::Squared, seed }
    }

    /// Starts at another level.
    #[must_use]
    pub fn with_level(self, level: Level) -> Self {
        if self.mode.spec().has_levels { Self { level, ..self } } else { self }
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

    pub(crate) fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// The same for all the games that can be compared.
    pub(crate) fn table(self) -> Self {
        if self.mode.spec().is_daily { self } else { self.with_seed(0) }
    }

    pub(crate) fn rule_set(self) -> super::RuleSet {
        self.mode.spec().rule_set
    }
}
