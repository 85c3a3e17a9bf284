//! What can be seen of a stack at a glance.

use skyblue_engine::Board;

pub fn height(board: &Board, x: i32) -> i32 {
    (0..board.height()).rfind(|&y| !board.is_free(x, y)).map_or(0, |y| y + 1)
}

/// The steps between columns, added up.
pub fn bumpiness(board: &Board) -> i32 {
    let heights: Vec<_> = (0..board.area().columns()).map(|x| height(board, x)).collect();
    heights.windows(2).map(|pair| (pair[0] - pair[1]).abs()).sum()
}

/// An open column with rows that lack nothing else.
#[derive(Clone, Copy)]
pub struct Well {
    pub column: i32,
    pub floor: i32,
    pub rows: usize,
}

impl Well {
    pub fn of(board: &Board) -> Option<Self> {
        let columns = board.area().columns();
        let (floor, column) = (0..columns).map(|x| (height(board, x), x)).min()?;
        let lacks_one = |row: &u128| row.count_ones() as i32 == columns - 1;
        let rows = board.filled_rows().skip(floor as usize).take_while(lacks_one).count();
        (rows > 0).then_some(Self { column, floor, rows })
    }

    /// Where an I would lie in it.
    pub fn cells(self) -> Vec<(i32, i32)> {
        (self.floor..self.floor + 4).map(|y| (self.column, y)).collect()
    }
}
