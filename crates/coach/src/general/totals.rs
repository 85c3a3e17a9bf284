//! The features that add up column by column.

use super::column::Word;

/// The measures of some of a board's columns. `Features` defines them.
#[derive(Clone, Copy)]
pub struct Totals<W> {
    pub row_transitions: i32,
    pub column_transitions: i32,
    pub holes: i32,
    pub wells: i32,
    pub hole_depth: i32,
    pub crowding: i32,
    pub bumpiness: i32,
    pub climbs: i32,
    pub height: i32,
    /// Bit n + 2 is set for a step of n, from −2 to 2.
    pub steps: u32,
    pub hole_rows: W,
    /// Rows with an empty cell, leaving out the last column.
    pub open_rows: W,
}

impl<W: Word> Totals<W> {
    #[inline]
    pub fn zero() -> Self {
        Self {
            row_transitions: 0,
            column_transitions: 0,
            holes: 0,
            wells: 0,
            hole_depth: 0,
            crowding: 0,
            bumpiness: 0,
            climbs: 0,
            height: 0,
            steps: 0,
            hole_rows: W::zero(),
            open_rows: W::zero(),
        }
    }

    #[inline]
    pub fn plus(self, other: Self) -> Self {
        Self {
            row_transitions: self.row_transitions + other.row_transitions,
            column_transitions: self.column_transitions + other.column_transitions,
            holes: self.holes + other.holes,
            wells: self.wells + other.wells,
            hole_depth: self.hole_depth + other.hole_depth,
            crowding: self.crowding + other.crowding,
            bumpiness: self.bumpiness + other.bumpiness,
            climbs: self.climbs + other.climbs,
            height: self.height.max(other.height),
            steps: self.steps | other.steps,
            hole_rows: self.hole_rows | other.hole_rows,
            open_rows: self.open_rows | other.open_rows,
        }
    }
}
