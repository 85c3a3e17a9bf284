//! One column of a board, as a bit for each cell.

use num_traits::PrimInt;

/// A column's cells, with the floor at bit 0. A low board is quicker in a short word.
pub trait Word: PrimInt + From<u8> {}

impl<W: PrimInt + From<u8>> Word for W {}

#[derive(Clone, Copy)]
pub struct Column<W> {
    pub cells: W,
    pub height: i32,
}

impl<W: Word> Column<W> {
    #[inline]
    pub fn new(cells: W) -> Self {
        let word_bits = W::zero().count_zeros();
        Self { cells, height: (word_bits - cells.leading_zeros()) as i32 }
    }

    /// The cells that lie above a hole.
    #[inline]
    pub fn overhang(self) -> W {
        self.cells & (self.cells + W::one())
    }

    /// Each empty cell between two filled ones counts itself and the unbroken empty cells below it.
    #[inline]
    pub fn wells(self, left: Self, right: Self) -> i32 {
        if (left.overhang() | self.overhang() | right.overhang()).is_zero() {
            let depth = (left.height.min(right.height) - self.height).max(0);
            return depth * (depth + 1) / 2;
        }
        let mut cells = left.cells & right.cells & !self.cells;
        let mut sum = 0;
        while !cells.is_zero() {
            sum += count(cells);
            cells = cells >> 1 & !self.cells;
        }
        sum
    }
}

/// Removes `rows`, and lets the cells above them fall.
#[inline]
pub fn without_rows<W: Word>(mut cells: W, mut rows: W) -> W {
    while !rows.is_zero() {
        let top_row = Column::new(rows).height as usize - 1;
        let below: W = rows_below(top_row);
        cells = cells & below | cells >> 1 & !below;
        rows = rows & below;
    }
    cells
}

#[inline]
pub fn rows_below<W: Word>(row: usize) -> W {
    (W::one() << row) - W::one()
}

#[inline]
pub fn count<W: Word>(cells: W) -> i32 {
    cells.count_ones() as i32
}
