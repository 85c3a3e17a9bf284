//! The starting level.

use serde::{Deserialize, Serialize};

use super::SetupError;

#[doc(hidden)]
pub const LAST_STAGE: u32 = Level::LAST.number();
pub const TOP_SPEED: u32 = 15;

/// A starting level, from 1 to 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Level(u8);

impl Level {
    /// The level with this number.
    pub fn new(number: u8) -> Result<Self, SetupError> {
        Self::all().find(|level| level.0 == number).ok_or(SetupError::Level)
    }
}

#[doc(hidden)]
impl Level {
    pub const FIRST: Self = Self(1);
    pub const LAST: Self = Self(6);

    pub fn all() -> impl Iterator<Item = Self> {
        (Self::FIRST.0..=Self::LAST.0).map(Self)
    }

    pub const fn number(self) -> u32 {
        self.0 as u32
    }

    /// Where the level sets the speed.
    pub fn starting_speed(self) -> u32 {
        2 * self.number() - 1
    }

    pub fn console_level(self) -> u32 {
        [0, 5, 9, 12, 15, 18][usize::from(self.0) - 1]
    }

    /// The length of a game of Dig.
    pub fn garbage_rows(self) -> u32 {
        [10, 18, 30, 40, 60, 100][usize::from(self.0) - 1]
    }
}

impl TryFrom<u8> for Level {
    type Error = SetupError;

    fn try_from(number: u8) -> Result<Self, SetupError> {
        Self::new(number)
    }
}
