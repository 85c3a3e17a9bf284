//! A stack as it is drawn, before it is on any board.

use serde::{Deserialize, Serialize};

use super::{Area, Block, Board, Kind};
use crate::named::Named;

/// It can have any height, and full rows. Files hold it as its picture.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Vec<String>", try_from = "Vec<String>")]
pub struct Stack {
    /// From the floor to the highest filled cell, all of one width.
    rows: Vec<Vec<Option<Block>>>,
}

impl Stack {
    pub fn of(board: &Board) -> Self {
        let row = |y| (0..board.area().columns()).map(|x| board.cell(x, y)).collect();
        Self::trimmed((0..board.height()).map(row).collect())
    }

    /// Top row first, with a piece's letter, `X` for grey and `.` for empty.
    pub fn from_picture(picture: &[impl AsRef<str>]) -> Option<Self> {
        let mut rows: Vec<Vec<_>> = Vec::new();
        for line in picture.iter().rev() {
            rows.push(line.as_ref().chars().map(cell_of).collect::<Option<_>>()?);
        }
        let is_even = rows.iter().all(|row| row.len() == rows[0].len());
        is_even.then(|| Self::trimmed(rows))
    }

    pub fn picture(&self) -> Vec<String> {
        self.rows.iter().rev().map(|row| row.iter().map(|&cell| mark_of(cell)).collect()).collect()
    }

    /// An empty stack suits any width.
    pub fn columns(&self) -> Option<i32> {
        Some(self.rows.first()?.len() as i32)
    }

    pub fn height(&self) -> i32 {
        self.rows.len() as i32
    }

    /// The filled cells, from the floor up.
    pub fn blocks(&self) -> impl Iterator<Item = ((i32, i32), Block)> {
        let rows = (0..).zip(&self.rows);
        rows.flat_map(|(y, row)| (0..).zip(row).filter_map(move |(x, &cell)| Some(((x, y), cell?))))
    }

    pub fn is_full(&self, y: i32) -> bool {
        self.rows.get(y as usize).is_some_and(|row| !row.contains(&None))
    }

    /// Without the coloured cells.
    pub fn greys(&self) -> Self {
        let grey = |cell: &Option<Block>| cell.filter(|&block| block == Block::Garbage);
        Self::trimmed(self.rows.iter().map(|row| row.iter().map(grey).collect()).collect())
    }

    /// With every cell grey.
    pub fn greyed(&self) -> Self {
        self.greyed_at(|_| true)
    }

    pub(crate) fn greyed_at(&self, is_grey: impl Fn((i32, i32)) -> bool) -> Self {
        let mut greyed = self.clone();
        for ((x, y), _) in self.blocks().filter(|&(cell, _)| is_grey(cell)) {
            greyed.rows[y as usize][x as usize] = Some(Block::Garbage);
        }
        greyed
    }

    /// The cell must lie between the area's walls. It may be of any height.
    pub fn set(&mut self, (x, y): (i32, i32), block: Block, area: Area) {
        let height = self.rows.len().max(y as usize + 1);
        self.rows.resize(height, vec![None; area.columns() as usize]);
        self.rows[y as usize][x as usize] = Some(block);
    }

    /// Its colours are those of the mirrored pieces.
    pub fn mirrored(&self) -> Self {
        let mirrored = |cell: &Option<Block>| match *cell {
            Some(Block::Piece(kind)) => Some(Block::Piece(kind.mirrored())),
            other => other,
        };
        Self {
            rows: self.rows.iter().map(|row| row.iter().rev().map(mirrored).collect()).collect(),
        }
    }

    pub fn without_full_rows(&self) -> Self {
        Self::trimmed(self.rows.iter().filter(|row| row.contains(&None)).cloned().collect())
    }

    /// Whatever lies outside the board is left out.
    pub fn on(&self, area: Area) -> Board {
        let mut board = Board::new(area);
        for ((x, y), block) in self.blocks() {
            board.set(x, y, Some(block));
        }
        board
    }

    fn trimmed(mut rows: Vec<Vec<Option<Block>>>) -> Self {
        while rows.last().is_some_and(|row| row.iter().all(Option::is_none)) {
            rows.pop();
        }
        Self { rows }
    }
}

/// `None` for a mark that means nothing.
fn cell_of(mark: char) -> Option<Option<Block>> {
    match mark {
        '.' => Some(None),
        'X' => Some(Some(Block::Garbage)),
        _ => Some(Some(Block::Piece(Kind::of_letter(mark)?))),
    }
}

fn mark_of(cell: Option<Block>) -> &'static str {
    match cell {
        None => ".",
        Some(Block::Garbage) => "X",
        Some(Block::Piece(kind)) => kind.name(),
    }
}

impl From<Stack> for Vec<String> {
    fn from(stack: Stack) -> Self {
        stack.picture()
    }
}

impl TryFrom<Vec<String>> for Stack {
    type Error = &'static str;

    fn try_from(picture: Vec<String>) -> Result<Self, Self::Error> {
        Self::from_picture(&picture).ok_or("rows are of one width, and hold `.`, `X` or a piece")
    }
}
