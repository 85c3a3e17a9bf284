use num_traits::PrimInt;

/// A piece as the cells that it adds to each column.
#[derive(Clone, Copy, PartialEq)]
pub struct Footprint {
    pub left: usize,
    pub bottom: i32,
    pub width: usize,
    pub height: i32,
    /// Counted from `bottom`.
    pub columns: [u8; 4],
}

impl Footprint {
    pub fn of(cells: [(i32, i32); 4]) -> Self {
        let (left, bottom) =
            cells.iter().fold(cells[0], |least, &(x, y)| (least.0.min(x), least.1.min(y)));
        let mut footprint =
            Self { left: left as usize, bottom, width: 0, height: 0, columns: [0; 4] };
        for (x, y) in cells.map(|(x, y)| ((x - left) as usize, y - bottom)) {
            footprint.columns[x] |= 1 << y;
            (footprint.width, footprint.height) =
                (footprint.width.max(x + 1), footprint.height.max(y + 1));
        }
        footprint
    }

    /// The rows of its four cells, added up.
    pub fn row_sum(&self) -> i32 {
        let in_row =
            |y: i32| self.columns.iter().filter(|&&cells| cells >> y & 1 == 1).count() as i32;
        (0..self.height).map(|y| (self.bottom + y) * in_row(y)).sum()
    }

    pub fn cells_in<W: PrimInt + From<u8>>(&self, x: usize) -> W {
        <W as From<u8>>::from(self.columns.get(x.wrapping_sub(self.left)).copied().unwrap_or(0))
            << self.bottom as usize
    }
}
