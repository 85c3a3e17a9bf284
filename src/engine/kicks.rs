//! The Super Rotation System: the offsets that a turn tries, in order. y points up.

use super::Kind;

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

/// A counter-clockwise turn tries the opposites of the turn that it undoes.
pub fn offsets(kind: Kind, from: u8, clockwise: bool) -> Offsets {
    let table = if kind == Kind::I { &I_KICKS } else { &OTHER_KICKS };
    if clockwise {
        table[usize::from(from)]
    } else {
        let to = (from + 3) % 4;
        table[usize::from(to)].map(|(x, y)| (-x, -y))
    }
}
