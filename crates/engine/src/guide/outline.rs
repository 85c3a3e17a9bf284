//! The outlines of a drill, and how far they have been filled.
//!
//! Their rows are counted as if none were ever cleared. So no two overlap, they can be filled in any
//! order, and one may lie on both sides of a row that has to be cleared first.

use serde::{Deserialize, Serialize};

use crate::{Kind, Piece};

pub const MOST_OUTLINES: usize = 200;

/// Where a drill or a fumen wants a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Target {
    pub kind: Kind,
    /// Sorted.
    pub cells: [(i32, i32); 4],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outline {
    #[serde(flatten)]
    pub target: Target,
    /// The rows that its piece must clear by a spin.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub spin_rows: usize,
}

fn is_zero(rows: &usize) -> bool {
    *rows == 0
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Built {
    /// Places among the outlines. Both lists are sorted.
    filled: Vec<usize>,
    cleared_rows: Vec<i32>,
    has_strayed: bool,
}

impl Target {
    pub fn of(piece: Piece) -> Self {
        Self { kind: piece.kind(), cells: piece.sorted_cells() }
    }

    pub fn mirrored(self, columns: i32) -> Self {
        let mut cells = self.cells.map(|(x, y)| (columns - 1 - x, y));
        cells.sort_unstable();
        Self { kind: self.kind.mirrored(), cells }
    }
}

impl Built {
    /// Whether a piece has missed the outlines, or its spin.
    pub fn has_strayed(&self) -> bool {
        self.has_strayed
    }

    pub fn count(&self) -> usize {
        self.filled.len()
    }

    pub fn is_whole(&self, guide: &[Outline]) -> bool {
        self.filled.len() == guide.len()
    }

    /// The outlines that are not filled, each with its place, and in the rows of the board as it is now.
    pub fn lacking(&self, guide: &[Outline]) -> impl Iterator<Item = (usize, Target)> {
        let open = guide.iter().enumerate().filter(|(place, _)| !self.has_filled(*place));
        open.map(|(place, Outline { target, .. })| {
            (place, Target { cells: target.cells.map(|(x, y)| (x, self.row_now(y))), ..*target })
        })
    }

    pub fn has_filled(&self, place: usize) -> bool {
        self.filled.binary_search(&place).is_ok()
    }

    /// Takes in a lock that has cleared `rows`. Once the outlines are filled, any piece will do.
    pub fn add(&mut self, guide: &[Outline], locked: Target, is_spin: bool, rows: &[i32]) {
        if self.has_strayed || self.is_whole(guide) {
            return;
        }
        let spin_rows = if is_spin { rows.len() } else { 0 };
        let is_met = |&(place, target): &(usize, Target)| {
            target == locked && guide[place].spin_rows <= spin_rows
        };
        let Some((place, _)) = self.lacking(guide).find(is_met) else {
            self.has_strayed = true;
            return;
        };
        self.filled.push(place);
        self.filled.sort_unstable();
        self.clear(rows);
    }

    pub(super) fn clear(&mut self, rows: &[i32]) {
        let rows: Vec<_> = rows.iter().map(|&y| self.row_at_start(y)).collect();
        self.cleared_rows.extend(rows);
        self.cleared_rows.sort_unstable();
    }

    fn row_now(&self, at_start: i32) -> i32 {
        at_start - self.cleared_rows.partition_point(|&row| row < at_start) as i32
    }

    pub(super) fn row_at_start(&self, now: i32) -> i32 {
        self.cleared_rows.iter().fold(now, |y, &cleared| y + i32::from(cleared <= y))
    }
}
