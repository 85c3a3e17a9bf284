//! A set of one piece's positions, as a bitmap, because the search looks one up for every move.

use skyblue_engine::{Board, Piece, Spin};

/// A piece's anchor lies at most this far outside its cells.
const MARGIN: i32 = 3;

pub struct PositionSet {
    /// For each cell that the anchor can be in, a bit for each rotation state and spin.
    anchors: Vec<u16>,
    stride: usize,
}

impl PositionSet {
    /// An empty set, with room for the positions at and below `start`.
    pub fn new(start: Piece, board: &Board) -> Self {
        let stride = (board.area().columns() + 2 * MARGIN) as usize;
        let rows = (start.y + 2 * MARGIN) as usize;
        Self { anchors: vec![0; stride * rows], stride }
    }

    #[inline]
    pub fn contains(&self, piece: Piece, spin: Option<Spin>) -> bool {
        self.anchors.get(self.index(piece)).is_some_and(|bits| bits & bit(piece, spin) != 0)
    }

    /// Returns whether it is new.
    #[inline]
    pub fn insert(&mut self, piece: Piece, spin: Option<Spin>) -> bool {
        let is_new = !self.contains(piece, spin);
        let index = self.index(piece);
        // Kicks can climb above the start.
        if index >= self.anchors.len() {
            self.anchors.resize(index + 1, 0);
        }
        self.anchors[index] |= bit(piece, spin);
        is_new
    }

    #[inline]
    fn index(&self, piece: Piece) -> usize {
        (piece.y + MARGIN) as usize * self.stride + (piece.x + MARGIN) as usize
    }
}

#[inline]
fn bit(piece: Piece, spin: Option<Spin>) -> u16 {
    let first_bit = match spin {
        None => 0,
        Some(Spin::Mini) => 4,
        Some(Spin::Full) => 8,
    };
    1 << (first_bit + piece.state)
}
