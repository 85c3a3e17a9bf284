//! A piece as the cells that it adds to each column.

use super::column::Word;

#[derive(Clone, Copy, PartialEq)]
pub struct Footprint {
    pub left: usize,
    pub bottom: i32,
    pub width: usize,
    pub height: i32,
    /// A bit for each cell, with the row `bottom` at bit 0.
    pub columns: [u8; 4],
}

impl Footprint {
    pub fn of(cells: [(i32, i32); 4]) -> Self {
        let mut left = i32::MAX;
        let mut bottom = i32::MAX;
        for (x, y) in cells {
            left = left.min(x);
            bottom = bottom.min(y);
        }
        let mut footprint =
            Self { left: left as usize, bottom, width: 0, height: 0, columns: [0; 4] };
        for (x, y) in cells {
            let column = (x - left) as usize;
            let row = y - bottom;
            footprint.columns[column] |= 1 << row;
            footprint.width = footprint.width.max(column + 1);
            footprint.height = footprint.height.max(row + 1);
        }
        footprint
    }

    /// Its cells in the board's column `x`, which may lie to either side of it.
    pub fn cells_in<W: Word>(&self, x: usize) -> W {
        let cells = self.columns.get(x.wrapping_sub(self.left)).copied().unwrap_or(0);
        <W as From<u8>>::from(cells) << self.bottom as usize
    }
}
