//! What each game has to itself: its level, its area, its handicap and the terms of a match.

use serde::{Deserialize, Serialize};

use crate::engine::{Area, Level};
use crate::store::rules::RulesFile;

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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Matches {
    /// In place of the usual ones.
    pub rules: Option<RulesFile>,
    /// With 0 the rounds go on for ever.
    pub rounds_to_win: u8,
    /// The computer's pieces a minute. With 0 it has its level's.
    pub pace: u16,
}
