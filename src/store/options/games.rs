//! What each game has to itself: its level, its area and its handicap.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::engine::{Area, Level, Mode};

/// The entry of the chosen mode is out of date: the options' own `level` and `area` are its.
pub type Games = BTreeMap<Mode, Remembered>;

/// It has only what its mode offers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Remembered {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<Level>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub area: Option<Area>,
}

/// The rows of garbage that each side of Versus starts with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct VersusHandicap {
    pub player: u8,
    pub computer: u8,
}

impl Remembered {
    pub fn of(mode: Mode, level: Level, area: Area) -> Self {
        Self { level: mode.has_levels().then_some(level), area: mode.has_areas().then_some(area) }
    }

    pub fn level_and_area(self) -> (Level, Area) {
        (self.level.unwrap_or(Level::FIRST), self.area.unwrap_or(Area::STANDARD))
    }
}
