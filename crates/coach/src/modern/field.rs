//! The standard board, as a word for each column.

use std::array;

use super::shape::Spot;
use skyblue_engine::Board;

pub const WIDTH: usize = 10;
pub const ROWS: u32 = 20;
/// No piece gets higher than this, so the few cells above it are left out.
pub const KEPT_ROWS: u32 = 28;
const KEPT: u32 = (1 << KEPT_ROWS) - 1;

/// The floor is at bit 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Field {
    pub columns: [u32; WIDTH],
}

impl Field {
    pub fn of(board: &Board) -> Self {
        let column = |x: usize| {
            let rows = board.filled_rows().take(KEPT_ROWS as usize).enumerate();
            rows.map(|(y, row)| ((row >> x & 1) as u32) << y).sum()
        };
        Self { columns: array::from_fn(column) }
    }

    /// Returns a bit for each row that it has cleared.
    #[inline]
    pub fn place(&mut self, spot: Spot) -> u32 {
        for (x, y) in spot.shape().cells {
            self.columns[usize::from(spot.x + x)] |= 1 << (spot.y + y);
        }
        let full_rows = self.columns.iter().fold(KEPT, |full, column| full & column);
        if full_rows != 0 {
            self.clear(full_rows);
        }
        full_rows
    }

    fn clear(&mut self, mut rows: u32) {
        while rows != 0 {
            let below = (1 << (height_of(rows) - 1)) - 1;
            for column in &mut self.columns {
                *column = *column & below | *column >> 1 & !below;
            }
            rows &= below;
        }
    }

    /// Lifts the stack by garbage rows that share a hole.
    pub fn raise(&mut self, rows: u32, hole: usize) {
        let rows = rows.min(KEPT_ROWS);
        for (x, column) in self.columns.iter_mut().enumerate() {
            let garbage = if x == hole { 0 } else { (1 << rows) - 1 };
            *column = (*column << rows | garbage) & KEPT;
        }
    }

    #[inline]
    pub fn heights(&self) -> [u32; WIDTH] {
        let mut heights = self.columns;
        for height in &mut heights {
            *height = height_of(*height);
        }
        heights
    }

    #[inline]
    pub fn height(&self) -> u32 {
        height_of(self.columns.iter().fold(0, |any, column| any | column))
    }

    pub fn tallest_column(&self) -> usize {
        (0..WIDTH).max_by_key(|&x| self.columns[x]).unwrap_or(0)
    }

    /// Whether any piece could fail to enter.
    #[inline]
    pub fn blocks_entry(&self) -> bool {
        self.columns[3..7].iter().any(|column| column >> ROWS & 0b11 != 0)
    }

    /// Whether a piece lies under part of the stack, so that it cannot have fallen straight there.
    pub fn covers(&self, spot: Spot) -> bool {
        let is_covered =
            |&(x, y): &(u8, u8)| self.columns[usize::from(spot.x + x)] >> (spot.y + y) != 0;
        spot.shape().cells.iter().any(is_covered)
    }
}

/// One more than the highest bit that is set.
#[inline]
pub fn height_of(column: u32) -> u32 {
    // It is read from a float's exponent, which vector instructions can do for four columns at
    // once. With no two bits side by side, the float cannot round up.
    let spaced = (column & !(column >> 1)) as i32;
    ((spaced as f32).to_bits() >> 23).saturating_sub(126)
}
