//! The cells of each piece in each state. Every shape is written once and turned by its rule.

/// Four cells, as offsets from a piece's anchor.
pub type Shape = [(i8, i8); 4];

/// The states of each kind, in the order of `Kind`. Each is a clockwise turn of the one before.
pub type Shapes = [[Shape; 4]; 7];

#[derive(Clone, Copy)]
enum Pivoting {
    /// Around the anchor, through this many distinct states.
    Pivot(usize),
    /// Keeping the top-left corner of the bounding box on the anchor.
    Corner,
    /// Within a square of this size, whose top-left corner is the anchor.
    Square(i8),
}
use Pivoting::{Corner, Pivot, Square};

pub const CLASSIC: Shapes = [
    states([(-1, 0), (0, 0), (1, 0), (2, 0)], Pivot(2)),
    states([(0, 0), (1, 0), (0, -1), (1, -1)], Pivot(1)),
    states([(-1, 0), (0, 0), (1, 0), (0, -1)], Pivot(4)),
    states([(-1, 0), (0, 0), (1, 0), (1, -1)], Pivot(4)),
    states([(-1, 0), (0, 0), (1, 0), (-1, -1)], Pivot(4)),
    states([(0, 0), (1, 0), (-1, -1), (0, -1)], Pivot(2)),
    states([(-1, 0), (0, 0), (0, -1), (1, -1)], Pivot(2)),
];

pub const RETRO: Shapes = [
    states(drawn("X/X/X/X"), Corner),
    states(drawn("XX/XX"), Corner),
    states(drawn(".X./XXX"), Corner),
    states(drawn("XX/X./X."), Corner),
    states(drawn("XX/.X/.X"), Corner),
    states(drawn("X./XX/.X"), Corner),
    states(drawn(".X/XX/X."), Corner),
];

pub const MODERN: Shapes = [
    states(drawn("..../XXXX"), Square(4)),
    states(drawn("XX/XX"), Square(2)),
    states(drawn(".X./XXX"), Square(3)),
    states(drawn("X../XXX"), Square(3)),
    states(drawn("..X/XXX"), Square(3)),
    states(drawn(".XX/XX."), Square(3)),
    states(drawn("XX./.XX"), Square(3)),
];

pub const CONSOLE: Shapes = [
    two_states("..../..../XXXX", "..X./..X./..X./..X."),
    two_states(".../XX./XX.", ".../XX./XX."),
    states(drawn(".../XXX/.X."), Square(3)),
    states(drawn(".../XXX/..X"), Square(3)),
    states(drawn(".../XXX/X.."), Square(3)),
    two_states(".../.XX/XX.", ".X./.XX/..X"),
    two_states(".../XX./.XX", "..X/.XX/.X."),
];

pub const ARCADE: Shapes = [
    two_states("..../XXXX", "..X./..X./..X./..X."),
    two_states(".../.XX/.XX", ".../.XX/.XX"),
    with_third_state(CONSOLE[2], ".../.X./XXX"),
    with_third_state(CONSOLE[3], ".../X../XXX"),
    with_third_state(CONSOLE[4], ".../..X/XXX"),
    two_states(".../.XX/XX.", "X../XX./.X."),
    CONSOLE[6],
];

const fn two_states(spawn: &str, turned: &str) -> [Shape; 4] {
    [drawn(spawn), drawn(turned), drawn(spawn), drawn(turned)]
}

const fn with_third_state(mut states: [Shape; 4], picture: &str) -> [Shape; 4] {
    states[2] = drawn(picture);
    states
}

/// Reads a picture, top row first, with the anchor at its top-left corner.
const fn drawn(picture: &str) -> Shape {
    let marks = picture.as_bytes();
    let mut shape = [(0, 0); 4];
    let mut found = 0;
    let (mut x, mut y) = (0, 0);
    let mut read = 0;
    while read < marks.len() {
        if marks[read] == b'X' {
            shape[found] = (x, y);
            found += 1;
        }
        if marks[read] == b'/' {
            x = 0;
            y -= 1;
        } else {
            x += 1;
        }
        read += 1;
    }
    shape
}

const fn states(spawn: Shape, pivoting: Pivoting) -> [Shape; 4] {
    let mut states = [spawn; 4];
    let mut state = 1;
    while state < 4 {
        let before = states[state - 1];
        states[state] = match pivoting {
            Pivot(distinct) if state >= distinct => states[state - distinct],
            Pivot(_) => clockwise(before, 0),
            Corner => clockwise(before, height(before) - 1),
            Square(size) => clockwise(before, size - 1),
        };
        state += 1;
    }
    states
}

/// A quarter turn around the anchor, then a step to the right.
const fn clockwise(mut shape: Shape, right: i8) -> Shape {
    let mut cell = 0;
    while cell < 4 {
        let (x, y) = shape[cell];
        shape[cell] = (y + right, -x);
        cell += 1;
    }
    shape
}

/// For a shape whose anchor is in its top row.
const fn height(shape: Shape) -> i8 {
    let mut lowest = 0;
    let mut cell = 0;
    while cell < 4 {
        let (_, y) = shape[cell];
        if y < lowest {
            lowest = y;
        }
        cell += 1;
    }
    1 - lowest
}
