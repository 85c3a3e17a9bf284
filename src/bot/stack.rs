//! A board as a word for each column, for measuring placements quickly.
//!
//! Each feature is a sum, or a union, over columns. With those kept for everything to the left and
//! to the right of each column, a placement costs only the columns beside it, however wide the board.

use num_traits::PrimInt;

use super::features::Features;
use super::footprint::Footprint;
use crate::engine::Board;

/// Columns that reach into so many top rows are crowded.
const CROWDED_ROWS: i32 = 5;

/// A column's cells, with the floor at bit 0. A low board is quicker in a short word.
pub trait Word: PrimInt + From<u8> {}

impl<W: PrimInt + From<u8>> Word for W {}

#[derive(Clone, Copy)]
struct Column<W> {
    cells: W,
    height: i32,
}

impl<W: Word> Column<W> {
    fn new(cells: W) -> Self {
        Self { cells, height: (W::zero().count_zeros() - cells.leading_zeros()) as i32 }
    }

    /// The cells that lie above a hole.
    fn overhang(self) -> W {
        self.cells & (self.cells + W::one())
    }
}

/// The measures of a run of columns.
#[derive(Clone, Copy)]
struct Terms<W> {
    row_transitions: i32,
    column_transitions: i32,
    holes: i32,
    wells: i32,
    hole_depth: i32,
    crowding: i32,
    bumpiness: i32,
    climbs: i32,
    height: i32,
    /// Bit n + 2 is set for a step of n.
    steps: u32,
    hole_rows: W,
    /// Rows with a gap, leaving out the last column.
    open_rows: W,
}

impl<W: Word> Terms<W> {
    fn none() -> Self {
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

    fn and(self, other: Self) -> Self {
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

#[derive(Clone)]
pub struct Stack<W = u128> {
    columns: Vec<Column<W>>,
    rows: i32,
    wall: Column<W>,
    /// For each x from 0 to the width: the terms of the columns left of it, and of the rest.
    splits: Vec<(Terms<W>, Terms<W>)>,
}

impl Stack {
    pub fn of(board: &Board) -> Self {
        let area = board.area();
        let mut stack = Self::new(
            area.columns() as usize,
            area.rows(),
            (board.height() + 4 - area.rows()).max(4),
        );
        for (x, column) in stack.columns.iter_mut().enumerate() {
            *column = Column::new(
                board
                    .filled_rows()
                    .enumerate()
                    .fold(0, |cells, (y, row)| cells | (row >> x & 1) << y),
            );
        }
        stack.tabulate();
        stack
    }
}

impl<W: Word> Stack<W> {
    /// The walls rise `beyond` rows higher than the board.
    pub fn new(width: usize, rows: i32, beyond: i32) -> Self {
        let (columns, splits) =
            (vec![Column::new(W::zero()); width], vec![(Terms::none(), Terms::none()); width + 1]);
        let mut stack =
            Self { columns, rows, wall: Column::new(below((rows + beyond) as usize)), splits };
        stack.tabulate();
        stack
    }

    pub fn width(&self) -> usize {
        self.columns.len()
    }

    pub fn holes(&self) -> i32 {
        self.splits[0].1.holes
    }

    pub fn rows_with_holes(&self) -> i32 {
        count(self.splits[0].1.hole_rows)
    }

    /// Where a shape comes to rest when it falls straight down, unless it sticks out of the top.
    pub fn dropped(&self, shape: Footprint, left: usize) -> Option<Footprint> {
        let under = self.columns[left..left + shape.width].iter().zip(shape.columns);
        let bottom = under.fold(0, |bottom, (column, cells)| {
            bottom.max(column.height - cells.trailing_zeros() as i32)
        });
        (bottom + shape.height <= self.rows).then_some(Footprint { left, bottom, ..shape })
    }

    /// Returns the rows cleared.
    pub fn place(&mut self, piece: &Footprint) -> usize {
        let full = (0..self.width())
            .fold(!W::zero(), |full, x| full & (self.columns[x].cells | piece.cells_in(x)));
        for (x, column) in self.columns.iter_mut().enumerate() {
            *column = Column::new(without_rows(column.cells | piece.cells_in(x), full));
        }
        self.tabulate();
        count(full) as usize
    }

    /// The features of a placement, and the rows that it clears.
    pub fn measure(&self, piece: &Footprint) -> (Features, usize) {
        let (width, last) = (self.width(), self.width() - 1);
        let with_piece = |x: usize| self.columns[x].cells | piece.cells_in(x);
        let (start, end) = (piece.left.saturating_sub(1), width.min(piece.left + piece.width + 1));
        let others = self.splits[start].0.and(self.splits[end].1);
        let full =
            (start..end).fold(!others.open_rows & with_piece(last), |full, x| full & with_piece(x));
        let after = |x: usize| {
            if x < width { Column::new(without_rows(with_piece(x), full)) } else { self.wall }
        };
        let terms = if full.is_zero() {
            self.add_terms(others, start..end, after)
        } else {
            self.add_terms(Terms::none(), 0..width, after)
        };

        let (rows, right) = (count(full), after(last));
        let eroded = if rows == 0 {
            0
        } else {
            rows * (start..end).map(|x| count(full & piece.cells_in(x))).sum::<i32>()
        };
        let measures = [
            2 * piece.bottom + piece.height - 1,
            eroded,
            terms.row_transitions + count(right.cells ^ self.wall.cells),
            terms.column_transitions,
            terms.holes,
            terms.wells,
            terms.hole_depth,
            count(terms.hole_rows),
            terms.steps.count_ones() as i32,
            terms.height,
            terms.crowding,
            terms.bumpiness,
            terms.climbs,
            wells(after(last - 1), right, self.wall),
            count(right.cells),
            (terms.open_rows >> right.height as usize).trailing_zeros().min(4) as i32,
        ];
        let mut features = Features(measures.map(|measure| measure as f32));
        features.0[0] /= 2.0;
        (features, rows as usize)
    }

    fn tabulate(&mut self) {
        let width = self.width();
        for x in 0..width {
            let own = self.add_terms(Terms::none(), x..x + 1, |x| {
                self.columns.get(x).copied().unwrap_or(self.wall)
            });
            (self.splits[x].1, self.splits[x + 1].0) = (own, self.splits[x].0.and(own));
        }
        for x in (0..width).rev() {
            self.splits[x].1 = self.splits[x].1.and(self.splits[x + 1].1);
        }
    }

    /// `column` gives the wall for any x off the board.
    #[inline(always)]
    fn add_terms(
        &self,
        mut terms: Terms<W>,
        xs: std::ops::Range<usize>,
        column: impl Fn(usize) -> Column<W>,
    ) -> Terms<W> {
        let (mut left, mut own) = (column(xs.start.wrapping_sub(1)), column(xs.start));
        for x in xs {
            let right = column(x + 1);
            terms.row_transitions += count(left.cells ^ own.cells);
            terms.wells += wells(left, own, right);
            terms.height = terms.height.max(own.height);
            terms.crowding += (own.height + CROWDED_ROWS - self.rows).max(0).pow(2);
            if own.overhang().is_zero() {
                terms.column_transitions += 1;
            } else {
                let holes = !own.cells & below(own.height as usize);
                terms.column_transitions += count(own.cells ^ (own.cells << 1 | W::one()));
                terms.holes += count(holes);
                terms.hole_depth += count(own.overhang());
                terms.hole_rows = terms.hole_rows | holes;
            }
            if x + 1 < self.width() {
                let step = right.height - own.height;
                terms.steps |= u32::from(step.abs() <= 2) << ((step + 2) & 7);
                terms.climbs += if x < (self.width() - 1) / 2 { -step } else { step }.max(0);
                terms.bumpiness += if x + 2 < self.width() { step.abs() } else { 0 };
                terms.open_rows = terms.open_rows | !own.cells;
            }
            (left, own) = (own, right);
        }
        terms
    }
}

/// Each empty cell between two filled ones counts itself and the unbroken empty cells below it.
fn wells<W: Word>(left: Column<W>, own: Column<W>, right: Column<W>) -> i32 {
    let (mut cells, mut sum) = (left.cells & right.cells & !own.cells, 0);
    if (left.overhang() | own.overhang() | right.overhang()).is_zero() {
        let depth = (left.height.min(right.height) - own.height).max(0);
        return depth * (depth + 1) / 2;
    }
    while !cells.is_zero() {
        sum += count(cells);
        cells = cells >> 1 & !own.cells;
    }
    sum
}

fn without_rows<W: Word>(mut cells: W, mut rows: W) -> W {
    while !rows.is_zero() {
        let kept: W = below(Column::new(rows).height as usize - 1);
        (cells, rows) = (cells & kept | cells >> 1 & !kept, rows & kept);
    }
    cells
}

fn below<W: Word>(row: usize) -> W {
    (W::one() << row) - W::one()
}

fn count<W: Word>(cells: W) -> i32 {
    cells.count_ones() as i32
}
