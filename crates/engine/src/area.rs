//! The size of a board, and the preset sizes.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::SetupError;
use crate::named::named_enum;

/// The size of a board, from 4 × 8 to 100 × 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "UncheckedArea")]
pub struct Area {
    columns: u8,
    rows: u8,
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
    /// The area of this size.
    pub fn new(columns: i32, rows: i32) -> Result<Self, SetupError> {
        if Self::COLUMNS.contains(&columns) && Self::ROWS.contains(&rows) {
            Ok(Self { columns: columns as u8, rows: rows as u8 })
        } else {
            Err(SetupError::Area)
        }
    }

    /// The width, in cells.
    pub fn columns(self) -> i32 {
        self.columns.into()
    }

    /// The height, in cells.
    pub fn rows(self) -> i32 {
        self.rows.into()
    }
}

#[doc(hidden)]
impl Area {
    pub const COLUMNS: RangeInclusive<i32> = 4..=100;
    pub const ROWS: RangeInclusive<i32> = 8..=100;
    pub const STANDARD: Self = Self { columns: 10, rows: 20 };
    pub const SHALLOW: Self = Self { columns: 10, rows: 8 };
    pub const TALL: Self = Self { columns: 15, rows: 30 };
}

named_enum! {
    /// The sizes that have names.
    #[doc(hidden)]
    pub enum AreaPreset {
        Standard = "standard",
        Small = "small",
        Medium = "medium",
        Large = "large",
        Huge = "huge",
        Tall = "tall",
    }
}

#[doc(hidden)]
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
