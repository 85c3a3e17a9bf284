//! What each game has to itself: its level, its area and its handicap.

use serde::{Deserialize, Serialize};

use crate::engine::{Area, Level};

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
