//! The kinds that the next piece is drawn from.

use super::Kind;
use crate::named::Named;

/// It is never empty: drawing the last kind fills it again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Bag(u8);

impl Bag {
    pub const WHOLE: Self = Self((1 << Kind::ALL.len()) - 1);

    pub fn of(kinds: impl IntoIterator<Item = Kind>) -> Self {
        let bits = kinds.into_iter().fold(0, |bits, kind| bits | bit(kind));
        if bits == 0 { Self::WHOLE } else { Self(bits) }
    }

    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn kinds(self) -> impl Iterator<Item = Kind> {
        Kind::ALL.iter().copied().filter(move |&kind| self.0 & bit(kind) != 0)
    }

    pub fn after_drawing(self, drawn: Kind) -> Self {
        Self::of(self.kinds().filter(|&kind| kind != drawn))
    }

    pub fn before_drawing(self, drawn: Kind) -> Self {
        if self == Self::WHOLE { Self(bit(drawn)) } else { Self(self.0 | bit(drawn)) }
    }
}

fn bit(kind: Kind) -> u8 {
    1 << kind.index()
}
