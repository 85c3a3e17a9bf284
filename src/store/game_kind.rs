//! What kind of game a record holds.

use serde::{Deserialize, Serialize};

use super::record::Header;
use crate::engine::Mode;
use crate::named::Named;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GameKind {
    /// Practice from a position, with no goal.
    Position,
    /// A position with a goal, from the editor or a file.
    #[serde(skip)]
    Challenge,
    /// A position with a goal, from the puzzle browser.
    Puzzle,
    #[serde(untagged)]
    Mode(Mode),
}

impl GameKind {
    pub fn of(header: &Header) -> Self {
        match &header.position {
            _ if header.puzzle.is_some() => Self::Puzzle,
            Some(position) if position.goal.is_some() => Self::Challenge,
            Some(_) => Self::Position,
            None => Self::Mode(header.setup().mode),
        }
    }

    pub fn starts_from_position(self) -> bool {
        !matches!(self, Self::Mode(_))
    }

    /// Whether it is solved or not, where other games have a score.
    pub fn is_solvable(self) -> bool {
        matches!(self, Self::Challenge | Self::Puzzle)
    }

    pub fn listed_as(self) -> Self {
        if self == Self::Challenge { Self::Position } else { self }
    }

    /// Those that lists tell apart.
    pub fn listed() -> impl Iterator<Item = Self> {
        Mode::ALL.iter().copied().map(Self::Mode).chain([Self::Position, Self::Puzzle])
    }

    /// Its place in `listed`.
    pub fn index(self) -> usize {
        match self {
            Self::Mode(mode) => mode.index(),
            Self::Position | Self::Challenge => Mode::ALL.len(),
            Self::Puzzle => Mode::ALL.len() + 1,
        }
    }

    /// Its name in the options file.
    pub fn name(self) -> &'static str {
        match self {
            Self::Mode(mode) => mode.name(),
            Self::Position | Self::Challenge => "position",
            Self::Puzzle => "puzzle",
        }
    }
}
