//! Finds the pieces that the coloured cells of a picture stand for.

use std::collections::BTreeSet;

use super::{MOST_OUTLINES, Target};
use crate::named::Named;
use crate::{Block, Kind, Stack, Turning};

/// A large patch of one colour can be cut up in very many ways, and is given up after so many.
const MOST_TRIES: usize = 5000;
/// The most full rows between two parts of a piece.
const WIDEST_SPLIT: i32 = 4;

/// Why there are no outlines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// The cells of this colour make no whole pieces.
    LooseCells(Kind),
    /// This piece lies on the stack, or outside the board.
    Overlap(Kind),
    ManyPieces,
}

/// As `(y, x)`, so that the lowest comes first.
type Cells = BTreeSet<(i32, i32)>;

/// From the floor up, but with the Ts last, since a T is what a shape is built for.
pub fn pieces_in(picture: &Stack) -> Result<Vec<Target>, Unreadable> {
    if picture.blocks().filter(|&(_, block)| block != Block::Garbage).count() > 4 * MOST_OUTLINES {
        return Err(Unreadable::ManyPieces);
    }
    let mut pieces = Vec::new();
    for &kind in Kind::ALL {
        let coloured = picture.blocks().filter(|&(_, block)| block == Block::Piece(kind));
        let cells: BTreeSet<_> = coloured.map(|((x, y), _)| (y, x)).collect();
        if !cells.len().is_multiple_of(4) {
            return Err(Unreadable::LooseCells(kind));
        }
        let mut cutter = Cutter { picture, kind, tries: 0 };
        pieces.extend(cutter.cut(&cells).ok_or(Unreadable::LooseCells(kind))?);
    }
    pieces.sort_by_key(|piece| {
        (piece.kind == Kind::T, piece.cells.map(|(_, y)| y).into_iter().min())
    });
    Ok(pieces)
}

struct Cutter<'a> {
    picture: &'a Stack,
    kind: Kind,
    tries: usize,
}

impl Cutter<'_> {
    fn cut(&mut self, cells: &Cells) -> Option<Vec<Target>> {
        let Some(&first) = cells.first() else { return Some(Vec::new()) };
        for piece in self.pieces_from(first).into_iter().filter(|piece| piece.is_subset(cells)) {
            self.tries += 1;
            if self.tries > MOST_TRIES {
                return None;
            }
            if let Some(mut pieces) = self.cut(&(cells - &piece)) {
                let mut cells =
                    <[_; 4]>::try_from(Vec::from_iter(piece)).ok()?.map(|(y, x)| (x, y));
                cells.sort_unstable();
                pieces.push(Target { kind: self.kind, cells });
                return Some(pieces);
            }
        }
        None
    }

    /// All that have this as their first cell. Those that are split the least come first.
    fn pieces_from(&self, (y, x): (i32, i32)) -> Vec<Cells> {
        let mut pieces = Vec::new();
        for state in Turning::Modern.shapes()[self.kind.index()] {
            let mut shape = state.map(|(x, y)| (i32::from(y), i32::from(x)));
            shape.sort_unstable();
            let ((low, left), (high, _)) = (shape[0], shape[3]);
            for rows in self.rows_from(y, high - low) {
                let piece =
                    shape.map(|(up, across)| (rows[(up - low) as usize], x + across - left));
                let split = rows[rows.len() - 1] - y - (high - low);
                pieces.push((split, Cells::from(piece)));
            }
        }
        pieces.sort();
        pieces.dedup();
        pieces.into_iter().map(|(_, piece)| piece).collect()
    }

    /// Every list of this row and so many more above it that passes over full rows only.
    fn rows_from(&self, y: i32, more: i32) -> Vec<Vec<i32>> {
        if more == 0 {
            return vec![vec![y]];
        }
        let is_next = |&next: &i32| (y + 1..next).all(|between| self.picture.is_full(between));
        let next_rows = (y + 1..=y + 1 + WIDEST_SPLIT).take_while(is_next);
        let above = next_rows.flat_map(|next| self.rows_from(next, more - 1));
        above.map(|rows| [vec![y], rows].concat()).collect()
    }
}
