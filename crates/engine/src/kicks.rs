//! The Super Rotation System: the offsets that a turn tries, in order. y points up.

use super::Kind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rotation {
    Clockwise,
    Half,
    CounterClockwise,
}

impl Rotation {
    /// The state that it leads to.
    pub fn applied_to(self, state: u8) -> u8 {
        let quarter_turns = match self {
            Self::Clockwise => 1,
            Self::Half => 2,
            Self::CounterClockwise => 3,
        };
        (state + quarter_turns) % 4
    }
}

type Offsets = [(i8, i8); 5];

/// For the clockwise turn out of each state.
const OTHER_KICKS: [Offsets; 4] = [
    [(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)],
    [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
    [(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)],
    [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
];
const I_KICKS: [Offsets; 4] = [
    [(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)],
    [(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
    [(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)],
    [(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)],
];

const OTHER_KICKS_BACK: [Offsets; 4] = reversed(OTHER_KICKS);
const I_KICKS_BACK: [Offsets; 4] = reversed(I_KICKS);

/// For the half turn out of each state.
const HALF_KICKS: [[(i8, i8); 6]; 4] = [
    [(0, 0), (0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)],
    [(0, 0), (1, 0), (1, 2), (1, 1), (0, 2), (0, 1)],
    [(0, 0), (0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)],
    [(0, 0), (-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)],
];

/// The place in its list of the kick that makes any T-spin a full one. No half turn's does.
pub const FULL_SPIN_KICK: usize = 4;

pub fn offsets(kind: Kind, from: u8, rotation: Rotation) -> &'static [(i8, i8)] {
    let from = usize::from(from);
    match (kind, rotation) {
        (Kind::O, _) => &[(0, 0)],
        (Kind::I, Rotation::Clockwise) => &I_KICKS[from],
        (Kind::I, Rotation::CounterClockwise) => &I_KICKS_BACK[from],
        (Kind::I, Rotation::Half) => &HALF_KICKS[from][..2],
        (_, Rotation::Clockwise) => &OTHER_KICKS[from],
        (_, Rotation::CounterClockwise) => &OTHER_KICKS_BACK[from],
        (_, Rotation::Half) => &HALF_KICKS[from],
    }
}

/// A counter-clockwise turn tries the opposites of the turn that it undoes.
const fn reversed(clockwise: [Offsets; 4]) -> [Offsets; 4] {
    let mut back = clockwise;
    let mut entry = 0;
    while entry < 4 * 5 {
        let (from, kick) = (entry / 5, entry % 5);
        let (x, y) = clockwise[(from + 3) % 4][kick];
        back[from][kick] = (-x, -y);
        entry += 1;
    }
    back
}
