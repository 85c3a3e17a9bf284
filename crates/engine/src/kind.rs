//! The seven tetrominoes.

use crate::named::{Named, named_enum};

named_enum! {
    /// One of the seven shapes, named for the letter that it resembles.
    #[expect(missing_docs, reason = "the letters say it all")]
    pub enum Kind {
        I = "I",
        O = "O",
        T = "T",
        J = "J",
        L = "L",
        S = "S",
        Z = "Z",
    }
}

#[doc(hidden)]
impl Kind {
    pub fn mirrored(self) -> Self {
        match self {
            Self::J => Self::L,
            Self::L => Self::J,
            Self::S => Self::Z,
            Self::Z => Self::S,
            Self::I | Self::O | Self::T => self,
        }
    }

    /// A queue as it is written: `TIOLJ`.
    pub fn letters(queue: &[Self]) -> String {
        queue.iter().map(|kind| kind.name()).collect()
    }

    /// The letter must be a capital.
    pub fn of_letter(letter: char) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.name().starts_with(letter))
    }
}
