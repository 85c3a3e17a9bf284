//! The cells of a page's piece.

use crate::engine::{Kind, Target};

// How a rotation is numbered.
const REVERSE: usize = 0;
const RIGHT: usize = 1;
const SPAWN: usize = 2;
const LEFT: usize = 3;

pub fn placed(kind: Kind, rotation: usize, (x, y): (i32, i32)) -> Target {
    let (right, up) = pivot_from_anchor(kind, rotation);
    let mut cells = around_pivot(kind).map(|(across, along)| {
        let (across, along) = match rotation {
            REVERSE => (-across, -along),
            RIGHT => (along, -across),
            LEFT => (-along, across),
            _ => (across, along),
        };
        (x + right + across, y + up + along)
    });
    cells.sort_unstable();
    Target { kind, cells }
}

/// The rotation and the anchor that give these cells.
pub fn rotation_and_anchor(piece: Target) -> Option<(usize, (i32, i32))> {
    [SPAWN, RIGHT, REVERSE, LEFT].into_iter().find_map(|rotation| {
        let ((x, y), (across, along)) =
            (piece.cells[0], placed(piece.kind, rotation, (0, 0)).cells[0]);
        let anchor = (x - across, y - along);
        (placed(piece.kind, rotation, anchor) == piece).then_some((rotation, anchor))
    })
}

/// As it spawns.
fn around_pivot(kind: Kind) -> [(i32, i32); 4] {
    match kind {
        Kind::I => [(-1, 0), (0, 0), (1, 0), (2, 0)],
        Kind::O => [(0, 0), (1, 0), (0, 1), (1, 1)],
        Kind::T => [(-1, 0), (0, 0), (1, 0), (0, 1)],
        Kind::J => [(-1, 0), (0, 0), (1, 0), (-1, 1)],
        Kind::L => [(-1, 0), (0, 0), (1, 0), (1, 1)],
        Kind::S => [(-1, 0), (0, 0), (0, 1), (1, 1)],
        Kind::Z => [(0, 0), (1, 0), (-1, 1), (0, 1)],
    }
}

/// The rotations that cover the same cells share one anchor, which is not always the pivot.
fn pivot_from_anchor(kind: Kind, rotation: usize) -> (i32, i32) {
    match (kind, rotation) {
        (Kind::O, LEFT) => (1, -1),
        (Kind::O | Kind::I, REVERSE) | (Kind::Z, LEFT) => (1, 0),
        (Kind::O | Kind::S | Kind::Z, SPAWN) | (Kind::I, LEFT) => (0, -1),
        (Kind::S, RIGHT) => (-1, 0),
        _ => (0, 0),
    }
}
