//! The stack of locked cells.

use super::{Area, Kind, Piece, Turning};
use crate::named::Named;

/// Rows above the board that a piece may reach into.
pub const HIDDEN_ROWS: i32 = 20;

/// What fills a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Block {
    /// A part of a piece of this kind.
    Piece(Kind),
    /// A grey cell: it rose from the floor, or was drawn so.
    Garbage,
}

/// Bit x of each is about cell x.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Row {
    filled: u128,
    /// The three bits of a filled cell's code: its kind's index, or all ones for garbage.
    planes: [u128; 3],
}

impl Row {
    fn cell(&self, x: i32) -> Option<Block> {
        let mut code = 0;
        for (bit, plane) in self.planes.iter().enumerate() {
            code |= ((plane >> x) as usize & 1) << bit;
        }
        let block = Kind::ALL.get(code).map_or(Block::Garbage, |&kind| Block::Piece(kind));
        self.is_filled(x).then_some(block)
    }

    fn is_filled(&self, x: i32) -> bool {
        self.filled >> x & 1 == 1
    }

    fn has_garbage(&self) -> bool {
        self.planes[0] & self.planes[1] & self.planes[2] != 0
    }

    /// The cell must be empty.
    fn fill(&mut self, x: i32, block: Block) {
        let code = match block {
            Block::Piece(kind) => kind.index(),
            Block::Garbage => 0b111,
        };
        self.filled |= 1 << x;
        for (bit, plane) in self.planes.iter_mut().enumerate() {
            if code >> bit & 1 == 1 {
                *plane |= 1 << x;
            }
        }
    }

    fn erase(&mut self, x: i32) {
        self.filled &= !(1 << x);
        for plane in &mut self.planes {
            *plane &= !(1 << x);
        }
    }
}

#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClearedRow {
    pub y: i32,
    row: Row,
}

impl ClearedRow {
    pub fn has_garbage(&self) -> bool {
        self.row.has_garbage()
    }

    pub fn cell(&self, x: i32) -> Option<Block> {
        self.row.cell(x)
    }
}

/// The walls, the floor and the locked cells between them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    area: Area,
    /// From the floor to the highest filled cell, so that copying a low stack is cheap.
    rows: Vec<Row>,
}

impl Board {
    /// The stack, top row first, with `X` for a filled cell and `.` for an empty one.
    pub fn picture(&self) -> Vec<String> {
        let mark = |x, y| if self.is_free(x, y) { '.' } else { 'X' };
        let row = |y| (0..self.area.columns()).map(|x| mark(x, y)).collect();
        (0..self.height()).rev().map(row).collect()
    }

    /// The board's size.
    pub fn area(&self) -> Area {
        self.area
    }

    /// What fills a cell, or `None` if it is empty or off the board.
    pub fn cell(&self, x: i32, y: i32) -> Option<Block> {
        self.row_with(x, y)?.cell(x)
    }

    /// Whether a cell is [`Block::Garbage`].
    pub fn is_garbage(&self, x: i32, y: i32) -> bool {
        self.cell(x, y) == Some(Block::Garbage)
    }
}

#[doc(hidden)]
impl Board {
    pub fn new(area: Area) -> Self {
        Self { area, rows: Vec::new() }
    }

    fn row_with(&self, x: i32, y: i32) -> Option<&Row> {
        if !(0..self.area.columns()).contains(&x) {
            return None;
        }
        self.rows.get(usize::try_from(y).ok()?)
    }

    pub fn garbage_rows(&self) -> u32 {
        self.rows.iter().filter(|row| row.has_garbage()).count() as u32
    }

    /// Lifts the stack by a garbage row.
    pub fn raise(&mut self, hole: i32) {
        let mut row = Row::default();
        for x in (0..self.area.columns()).filter(|&x| x != hole) {
            row.fill(x, Block::Garbage);
        }
        self.rows.insert(0, row);
    }

    /// The holes of so many of the lowest rows, in the order in which they rose.
    pub fn risen_holes(&self, rows: u32) -> Vec<i32> {
        let lowest = self.rows[..rows as usize].iter();
        lowest.rev().map(|row| row.filled.trailing_ones() as i32).collect()
    }

    /// Undoes `raise`, so many times.
    pub fn lower(&mut self, rows: usize) {
        self.rows.drain(..rows);
    }

    /// Whether garbage has pushed a block past the hidden rows.
    pub fn overflows(&self) -> bool {
        self.height() > self.area.rows() + HIDDEN_ROWS
    }

    /// The rows from the floor to the highest filled cell.
    pub fn height(&self) -> i32 {
        self.rows.len() as i32
    }

    /// From the floor up, with bit x set where cell x is filled.
    pub fn filled_rows(&self) -> impl Iterator<Item = u128> {
        self.rows.iter().map(|row| row.filled)
    }

    /// The same, each with whether it has a grey cell.
    pub fn rows_and_greys(&self) -> impl Iterator<Item = (u128, bool)> {
        self.rows.iter().map(|row| (row.filled, row.has_garbage()))
    }

    /// Whether any filled cell has an empty one right under it.
    pub fn has_overhang(&self) -> bool {
        self.rows.windows(2).any(|pair| pair[1].filled & !pair[0].filled != 0)
    }

    pub fn is_free(&self, x: i32, y: i32) -> bool {
        self.contains(x, y) && self.rows.get(y as usize).is_none_or(|row| !row.is_filled(x))
    }

    pub fn fits(&self, piece: Piece) -> bool {
        piece.cells().iter().all(|&(x, y)| self.is_free(x, y))
    }

    /// Whether a piece could have fallen straight to its place.
    pub fn is_open_above(&self, piece: Piece) -> bool {
        piece.cells().iter().all(|&(x, y)| (y + 1..self.height()).all(|y| self.is_free(x, y)))
    }

    /// Locks a piece that fits, and clears the rows that it fills. Returns those, lowest first.
    pub fn place(&mut self, piece: Piece) -> Vec<ClearedRow> {
        for (x, y) in piece.cells() {
            if y < self.area.rows() || piece.turning != Turning::Console {
                self.fill(x, y, Block::Piece(piece.kind()));
            }
        }
        let full = (1 << self.area.columns()) - 1;
        let cleared: Vec<_> = (0..)
            .zip(&self.rows)
            .filter(|(_, row)| row.filled == full)
            .map(|(y, &row)| ClearedRow { y, row })
            .collect();
        if !cleared.is_empty() {
            self.rows.retain(|row| row.filled != full);
            self.trim();
        }
        cleared
    }

    /// Undoes `place`.
    pub fn take_back(&mut self, piece: Piece, cleared: &[ClearedRow]) {
        self.rows.resize((self.area.rows() + HIDDEN_ROWS) as usize, Row::default());
        for &ClearedRow { y, row } in cleared {
            self.rows.insert(y as usize, row);
        }
        for (x, y) in piece.cells() {
            self.rows[y as usize].erase(x);
        }
        self.trim();
    }

    /// Changes one cell, and clears no row. A cell off the board is ignored.
    pub fn set(&mut self, x: i32, y: i32, block: Option<Block>) {
        if !self.contains(x, y) {
            return;
        }
        if let Some(row) = self.rows.get_mut(y as usize) {
            row.erase(x);
        }
        match block {
            Some(block) => self.fill(x, y, block),
            None => self.trim(),
        }
    }

    fn contains(&self, x: i32, y: i32) -> bool {
        // The cast makes what is negative too large, which saves two tests for each cell.
        (x as u32) < self.area.columns() as u32
            && (y as u32) < (self.area.rows() + HIDDEN_ROWS) as u32
    }

    fn trim(&mut self) {
        while self.rows.last().is_some_and(|row| row.filled == 0) {
            self.rows.pop();
        }
    }

    fn fill(&mut self, x: i32, y: i32, block: Block) {
        let y = y as usize;
        if self.rows.len() <= y {
            self.rows.resize(y + 1, Row::default());
        }
        self.rows[y].fill(x, block);
    }
}
