//! What a game is listed as.

use serde::{Deserialize, Serialize};

use super::record::Header;
use crate::engine::Mode;
use crate::named::Named;

/// Its mode, except that positions and puzzles are told from plain Practice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Category {
    Position,
    Puzzle,
    #[serde(untagged)]
    Mode(Mode),
}

impl Category {
    pub fn of(header: &Header) -> Self {
        if header.puzzle.is_some() {
            Self::Puzzle
        } else if header.position.is_some() {
            Self::Position
        } else {
            Self::Mode(header.setup().mode)
        }
    }

    pub fn all() -> impl Iterator<Item = Self> {
        Mode::ALL.iter().copied().map(Self::Mode).chain([Self::Position, Self::Puzzle])
    }

    /// Its place in `all`.
    pub fn index(self) -> usize {
        match self {
            Self::Mode(mode) => mode.index(),
            Self::Position => Mode::ALL.len(),
            Self::Puzzle => Mode::ALL.len() + 1,
        }
    }

    /// Its name in the options file.
    pub fn name(self) -> &'static str {
        match self {
            Self::Mode(mode) => mode.name(),
            Self::Position => "position",
            Self::Puzzle => "puzzle",
        }
    }
}
