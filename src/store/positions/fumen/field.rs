//! A fumen's field, and what locking a piece does to it.

use crate::engine::{Block, Kind, Stack, Target};

pub const WIDTH: usize = 10;
pub const ROWS: usize = 23;
/// How a cell is numbered. Zero is empty.
const MARKS: [char; 9] = ['.', 'I', 'L', 'O', 'Z', 'T', 'J', 'S', 'X'];
pub const GREY: u8 = 8;

type Row = [u8; WIDTH];

/// The top row first. The last is garbage that lies under the floor until it rises.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Field([Row; ROWS + 1]);

pub fn kind_of(cell: u8) -> Option<Kind> {
    Kind::of_letter(MARKS[usize::from(cell)])
}

pub fn number_of(kind: Kind) -> u8 {
    (0..GREY).find(|&cell| kind_of(cell) == Some(kind)).unwrap_or(GREY)
}

impl Field {
    /// `None` if it is too high, or of another width.
    pub fn of(stack: &Stack) -> Option<Self> {
        if stack.height() > ROWS as i32
            || stack.columns().is_some_and(|columns| columns != WIDTH as i32)
        {
            return None;
        }
        let mut field = Self::default();
        for ((x, y), block) in stack.blocks() {
            field.0[ROWS - 1 - y as usize][x as usize] = match block {
                Block::Piece(kind) => number_of(kind),
                Block::Garbage => GREY,
            };
        }
        Some(field)
    }

    pub fn cells(&self) -> &[u8] {
        self.0.as_flattened()
    }

    pub fn last_cells(&mut self, count: usize) -> &mut [u8] {
        let cells = self.0.as_flattened_mut();
        let first = cells.len() - count;
        &mut cells[first..]
    }

    pub fn stack(&self) -> Stack {
        let marks = |row: &Row| row.iter().map(|&cell| MARKS[usize::from(cell)]).collect();
        let picture: Vec<String> = self.0[..ROWS].iter().map(marks).collect();
        Stack::from_picture(&picture).unwrap_or_default()
    }

    /// Full rows are cleared even where the page has no piece.
    pub fn lock(&mut self, piece: Option<Target>) {
        if let Some(Target { kind, cells }) = piece {
            for (x, y) in cells {
                if (0..WIDTH as i32).contains(&x) && (0..ROWS as i32).contains(&y) {
                    self.0[ROWS - 1 - y as usize][x as usize] = number_of(kind);
                }
            }
        }
        for row in 0..ROWS {
            if !self.0[row].contains(&0) {
                self.0[row] = Row::default();
                self.0[..=row].rotate_right(1);
            }
        }
    }

    pub fn rise(&mut self) {
        self.0[0] = Row::default();
        self.0.rotate_left(1);
    }

    /// The colours and the garbage stay as they are.
    pub fn mirror(&mut self) {
        for row in &mut self.0[..ROWS] {
            row.reverse();
        }
    }
}
