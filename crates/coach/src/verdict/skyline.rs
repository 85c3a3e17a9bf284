//! A stack as a person sees it: its outline, its holes, and how near it is to the top.

use crate::general::column::{Column, count, rows_below, without_rows};
use crate::general::footprint::Footprint;
use skyblue_engine::Board;

/// Only an I fills a gap that is so deep.
const DEEP: i32 = 3;

/// For each run of covered cells in a column, for each of its cells, and for each row that has any.
const HOLE_COST: f32 = 1.0;
const HOLE_CELL_COST: f32 = 0.2;
const HOLE_ROW_COST: f32 = 0.3;
/// For each row that lies over the highest row with a hole, and over the next ones down.
const COVER_COSTS: [f32; 3] = [0.3, 0.15, 0.05];
const STEP_COST: f32 = 0.07;
const DEEP_GAP_COST: f32 = 0.8;
/// For each further row of its depth.
const DEEPER_GAP_COST: f32 = 0.15;
/// A stack that fills no more than this share of the rows is safe.
const SAFE_SHARE: f32 = 0.45;
/// Of a stack that reaches the top.
const DANGER_COST: f32 = 6.0;

#[derive(Clone)]
pub struct Skyline {
    columns: Vec<Column<u128>>,
    rows: i32,
}

/// A column that is lower than both of its neighbours. A wall is higher than anything.
#[derive(Clone, Copy)]
pub struct Gap {
    pub column: i32,
    pub floor: i32,
    pub depth: i32,
}

impl Skyline {
    pub fn of(board: &Board) -> Self {
        let column = |x| {
            let cells = board.filled_rows().enumerate().map(|(y, row)| (row >> x & 1) << y);
            Column::new(cells.sum())
        };
        Self {
            columns: (0..board.area().columns()).map(column).collect(),
            rows: board.area().rows(),
        }
    }

    pub fn width(&self) -> usize {
        self.columns.len()
    }

    pub fn height_of(&self, x: i32) -> i32 {
        self.columns[x as usize].height
    }

    pub fn height(&self) -> i32 {
        self.columns.iter().map(|column| column.height).max().unwrap_or(0)
    }

    pub fn median_height(&self) -> i32 {
        let mut heights: Vec<_> = self.columns.iter().map(|column| column.height).collect();
        *heights.select_nth_unstable(self.width() / 2).1
    }

    /// Of the columns in which pieces enter.
    pub fn middle_height(&self) -> i32 {
        let left = (self.width() - 4) / 2;
        self.columns[left..left + 4].iter().map(|column| column.height).max().unwrap_or(0)
    }

    /// Where a shape comes to rest when it falls straight down.
    pub fn dropped(&self, shape: Footprint, left: usize) -> Footprint {
        let rest =
            |x: usize| self.columns[left + x].height - shape.columns[x].trailing_zeros() as i32;
        Footprint { left, bottom: (0..shape.width).map(rest).max().unwrap_or(0), ..shape }
    }

    /// With the rows that it clears, as a bit for each.
    pub fn after(&self, piece: &Footprint) -> (Self, u128) {
        let with_piece = |x: usize| self.columns[x].cells | piece.cells_in::<u128>(x);
        let full = (0..self.width()).fold(u128::MAX, |full, x| full & with_piece(x));
        let columns = (0..self.width()).map(|x| Column::new(without_rows(with_piece(x), full)));
        (Self { columns: columns.collect(), rows: self.rows }, full)
    }

    /// Those that only an I can fill, the deepest first. That one is the well.
    pub fn deep_gaps(&self) -> Vec<Gap> {
        let height = |x: usize| self.columns.get(x).map_or(i32::MAX, |column| column.height);
        let gap = |x: usize| {
            let (floor, rim) = (height(x), height(x.wrapping_sub(1)).min(height(x + 1)));
            Gap { column: x as i32, floor, depth: rim - floor }
        };
        let mut gaps: Vec<_> = (0..self.width()).map(gap).filter(|gap| gap.depth >= DEEP).collect();
        gaps.sort_by_key(|gap| gap.floor);
        gaps
    }

    /// A bit for each row that has a covered cell.
    pub fn hole_rows(&self) -> u128 {
        self.columns.iter().fold(0, |rows, &column| rows | holes(column))
    }

    /// The trouble that the stack is in, with so many rows waiting to rise.
    pub fn trouble(&self, waiting: i32) -> f32 {
        self.holes_cost() + self.cover_cost() + self.outline_cost() + self.danger(waiting)
    }

    fn holes_cost(&self) -> f32 {
        let cost = |&column: &Column<u128>| {
            let holes = holes(column);
            let runs = count(holes & !(holes << 1));
            runs as f32 * HOLE_COST + count(holes) as f32 * HOLE_CELL_COST
        };
        self.columns.iter().map(cost).sum::<f32>() + count(self.hole_rows()) as f32 * HOLE_ROW_COST
    }

    /// Every row over a hole has to be cleared before that hole can be filled.
    fn cover_cost(&self) -> f32 {
        let (mut hole_rows, mut cost) = (self.hole_rows(), 0.0);
        for row_cost in COVER_COSTS {
            let Some(y) = hole_rows.checked_ilog2() else { break };
            hole_rows ^= 1 << y;
            let over_hole = self.columns.iter().filter(|column| column.cells >> y & 1 == 0);
            cost +=
                row_cost * count(over_hole.fold(0, |rows, column| rows | column.cells >> y)) as f32;
        }
        cost
    }

    /// The well is free, wherever it is.
    fn outline_cost(&self) -> f32 {
        let well = (0..self.width()).min_by_key(|&x| self.columns[x].height);
        let others = (0..self.width()).filter(|&x| Some(x) != well).map(|x| self.columns[x].height);
        let steps: i32 =
            others.clone().zip(others.skip(1)).map(|(one, next)| (one - next).abs()).sum();
        let gap_cost = |gap: &Gap| DEEP_GAP_COST + (gap.depth - DEEP) as f32 * DEEPER_GAP_COST;
        steps as f32 * STEP_COST + self.deep_gaps().iter().skip(1).map(gap_cost).sum::<f32>()
    }

    fn danger(&self, waiting: i32) -> f32 {
        let height = (self.height() + self.middle_height()) as f32 / 2.0 + waiting as f32;
        let past_safety = (height / self.rows as f32 - SAFE_SHARE).max(0.0) / (1.0 - SAFE_SHARE);
        DANGER_COST * past_safety * past_safety
    }
}

fn holes(column: Column<u128>) -> u128 {
    !column.cells & rows_below::<u128>(column.height as usize)
}
