//! The rotation systems: each one's shapes, and where its pieces enter.

use crate::named::named_enum;
use crate::shapes::{self, Shapes};

named_enum! {
    pub enum Turning {
        /// Enters in the middle of the top row, and has no kicks.
        Classic = "classic",
        /// Enters at the top left, and has no kicks.
        Retro = "retro",
        /// SRS: enters above the board, and has kicks and T-spins.
        Modern = "modern",
        /// Turns around its middle, and has no kicks. What locks above the board is lost.
        Console = "console",
        /// Keeps its lowest row as it turns, and kicks one column either way.
        Arcade = "arcade",
    }
}

impl Turning {
    #[inline]
    pub fn shapes(self) -> &'static Shapes {
        match self {
            Self::Classic => &shapes::CLASSIC,
            Self::Retro => &shapes::RETRO,
            Self::Modern => &shapes::MODERN,
            Self::Console => &shapes::CONSOLE,
            Self::Arcade => &shapes::ARCADE,
        }
    }

    /// Whether it is shown white on black, whatever the options say.
    pub fn is_monochrome(self) -> bool {
        self == Self::Retro
    }

    /// The rows above the board that are shown, because pieces enter there.
    pub fn headroom(self) -> i32 {
        match self {
            Self::Classic | Self::Retro | Self::Console | Self::Arcade => 0,
            Self::Modern => 2,
        }
    }
}
