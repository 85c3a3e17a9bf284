//! A board as a word for each column, for measuring placements quickly.
//!
//! Each feature is a sum, or a union, over columns. With those kept for everything to the left and
//! to the right of each column, a placement costs only the columns beside it, however wide the board.

use std::ops::Range;

use super::column::{Column, Word, count, rows_below, without_rows};
use super::features::Features;
use super::footprint::Footprint;
use super::totals::Totals;
use skyblue_engine::Board;

/// Columns that reach into so many top rows are crowded.
const CROWDED_ROWS: i32 = 5;
/// The height of an upright I.
const TALLEST_PIECE: i32 = 4;

#[derive(Clone)]
pub struct Stack<W = u128> {
    columns: Vec<Column<W>>,
    rows: i32,
    wall: Column<W>,
    /// One at the left edge of each column, and one at the right wall.
    splits: Vec<Split<W>>,
}

/// The totals on either side of a boundary between columns.
#[derive(Clone, Copy)]
struct Split<W> {
    left: Totals<W>,
    right: Totals<W>,
}

pub struct Measurement {
    pub features: Features,
    /// Rows cleared.
    pub rows: usize,
}

impl Stack {
    pub fn of(board: &Board) -> Self {
        let area = board.area();
        let wall_height = board.height().max(area.rows()) + TALLEST_PIECE;
        let mut stack = Self::new(area.columns() as usize, area.rows(), wall_height);
        for (x, column) in stack.columns.iter_mut().enumerate() {
            let mut cells = 0;
            for (y, row) in board.filled_rows().enumerate() {
                cells |= (row >> x & 1) << y;
            }
            *column = Column::new(cells);
        }
        stack.update_splits();
        stack
    }
}

impl<W: Word> Stack<W> {
    pub fn new(width: usize, rows: i32, wall_height: i32) -> Self {
        let mut stack = Self {
            columns: vec![Column::new(W::zero()); width],
            rows,
            wall: Column::new(rows_below(wall_height as usize)),
            splits: vec![Split { left: Totals::zero(), right: Totals::zero() }; width + 1],
        };
        stack.update_splits();
        stack
    }

    fn width(&self) -> usize {
        self.columns.len()
    }

    fn whole_board(&self) -> &Totals<W> {
        &self.splits[self.width()].left
    }

    pub fn rows_with_holes(&self) -> i32 {
        count(self.whole_board().hole_rows)
    }

    /// Where a shape comes to rest when it falls straight down, unless it sticks out of the top.
    pub fn dropped(&self, shape: Footprint, left: usize) -> Option<Footprint> {
        let mut bottom = 0;
        for x in 0..shape.width {
            let lowest_cell = shape.columns[x].trailing_zeros() as i32;
            bottom = bottom.max(self.columns[left + x].height - lowest_cell);
        }
        if bottom + shape.height > self.rows {
            return None;
        }
        Some(Footprint { left, bottom, ..shape })
    }

    /// Returns the rows cleared.
    pub fn place(&mut self, piece: &Footprint) -> usize {
        let full_rows = self.full_rows(piece, 0..self.width(), !W::zero());
        for (x, column) in self.columns.iter_mut().enumerate() {
            *column = Column::new(without_rows(column.cells | piece.cells_in(x), full_rows));
        }
        self.update_splits();
        count(full_rows) as usize
    }

    /// Measures the board that `place` would leave, without changing this one.
    pub fn measure(&self, piece: &Footprint) -> Measurement {
        let width = self.width();
        let last = width - 1;
        // A column's totals depend on its neighbours, so the piece changes one more on each side.
        let near = piece.left.saturating_sub(1)..width.min(piece.left + piece.width + 1);
        let far = self.splits[near.start].left.plus(self.splits[near.end].right);
        let full_elsewhere = !far.open_rows & self.cells_with(piece, last);
        let full_rows = self.full_rows(piece, near.clone(), full_elsewhere);

        let column_after = |x: usize| {
            if x < width {
                Column::new(without_rows(self.cells_with(piece, x), full_rows))
            } else {
                self.wall
            }
        };
        let totals = if full_rows.is_zero() {
            self.add_columns(far, near, column_after)
        } else {
            // A clear changes every column.
            self.add_columns(Totals::zero(), 0..width, column_after)
        };

        let right = column_after(last);
        let right_wall_transitions = count(right.cells ^ self.wall.cells);
        let ready_rows = (totals.open_rows >> right.height as usize).trailing_zeros().min(4);
        let features = Features {
            landing_height: (2 * piece.bottom + piece.height - 1) as f32 / 2.0,
            eroded_cells: eroded_cells(piece, full_rows) as f32,
            row_transitions: (totals.row_transitions + right_wall_transitions) as f32,
            column_transitions: totals.column_transitions as f32,
            holes: totals.holes as f32,
            wells: totals.wells as f32,
            hole_depth: totals.hole_depth as f32,
            rows_with_holes: count(totals.hole_rows) as f32,
            diversity: count(totals.steps) as f32,
            height: totals.height as f32,
            crowding: totals.crowding as f32,
            bumpiness: totals.bumpiness as f32,
            climbs: totals.climbs as f32,
            right_well: right.wells(column_after(last - 1), self.wall) as f32,
            right_cells: count(right.cells) as f32,
            ready_rows: ready_rows as f32,
        };
        Measurement { features, rows: count(full_rows) as usize }
    }

    #[inline]
    fn cells_with(&self, piece: &Footprint, x: usize) -> W {
        self.columns[x].cells | piece.cells_in(x)
    }

    /// Those of `rows` that are filled in all the columns `xs`, once the piece is there.
    #[inline]
    fn full_rows(&self, piece: &Footprint, xs: Range<usize>, mut rows: W) -> W {
        for x in xs {
            rows = rows & self.cells_with(piece, x);
        }
        rows
    }

    fn update_splits(&mut self) {
        let width = self.width();
        for x in 0..width {
            let column_at = |x: usize| self.columns.get(x).copied().unwrap_or(self.wall);
            let own = self.add_columns(Totals::zero(), x..x + 1, column_at);
            self.splits[x + 1].left = self.splits[x].left.plus(own);
            self.splits[x].right = own;
        }
        for x in (0..width).rev() {
            self.splits[x].right = self.splits[x].right.plus(self.splits[x + 1].right);
        }
    }

    /// Adds the columns `xs` to `totals`. `column_at` must give the wall for any x off the board.
    #[inline(always)]
    fn add_columns(
        &self,
        mut totals: Totals<W>,
        xs: Range<usize>,
        column_at: impl Fn(usize) -> Column<W>,
    ) -> Totals<W> {
        let mut left = column_at(xs.start.wrapping_sub(1));
        let mut own = column_at(xs.start);
        for x in xs {
            let right = column_at(x + 1);
            totals.row_transitions += count(left.cells ^ own.cells);
            totals.wells += own.wells(left, right);
            totals.height = totals.height.max(own.height);
            totals.crowding += (own.height + CROWDED_ROWS - self.rows).max(0).pow(2);
            if own.overhang().is_zero() {
                totals.column_transitions += 1;
            } else {
                let holes = !own.cells & rows_below(own.height as usize);
                totals.column_transitions += count(own.cells ^ (own.cells << 1 | W::one()));
                totals.holes += count(holes);
                totals.hole_depth += count(own.overhang());
                totals.hole_rows = totals.hole_rows | holes;
            }
            if x + 1 < self.width() {
                let step = right.height - own.height;
                // An `if` here would be hard to predict. The mask keeps the shift in range.
                totals.steps |= u32::from(step.abs() <= 2) << ((step + 2) & 7);
                let is_left_half = x < (self.width() - 1) / 2;
                let step_outward = if is_left_half { -step } else { step };
                totals.climbs += step_outward.max(0);
                if x + 2 < self.width() {
                    totals.bumpiness += step.abs();
                }
                totals.open_rows = totals.open_rows | !own.cells;
            }
            left = own;
            own = right;
        }
        totals
    }
}

#[inline]
fn eroded_cells<W: Word>(piece: &Footprint, full_rows: W) -> i32 {
    if full_rows.is_zero() {
        return 0;
    }
    let xs = piece.left..piece.left + piece.width;
    let cleared_cells: i32 = xs.map(|x| count(full_rows & piece.cells_in(x))).sum();
    count(full_rows) * cleared_cells
}
