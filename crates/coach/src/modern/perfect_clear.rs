//! Finds a perfect clear with the pieces in view, if a low board has one.
//!
//! Trying every placement in every order would take a tenth of a second. So it first tiles the empty
//! cells with the pieces, in no order, and only then looks for an order in which a tiling can be played.
//! A tile may skip rows: those must have been cleared by the time that it is placed.

use std::array;
use std::cell::Cell;

use super::field::{Field, WIDTH};
use super::movegen::for_each_spot;
use super::position::{Choice, Position};
use super::shape::{Spot, shapes};
use skyblue_engine::Kind;
use skyblue_engine::named::Named;

/// A higher stack is left to the beam.
const HIGHEST_STACK: u32 = 4;
/// `Cells` holds no more. Such a stack and seven pieces can fill so many.
const MOST_ROWS: u32 = 6;
/// In tiles laid. It takes about a fifth of a second, and seven pieces never need so many.
const BUDGET: usize = 1_500_000;

/// A bit for each cell of the lowest rows, column by column.
type Cells = u64;

#[derive(Clone, Copy)]
struct Tile {
    cells: Cells,
    /// Its `y` is the row as the board is now, before any clear.
    spot: Spot,
    /// The rows that it skips.
    skipped: u32,
}

/// The one with the fewest pieces. It starts with one of `first`.
pub fn find(position: &Position, first: &[Choice], most_pieces: usize) -> Option<Vec<Choice>> {
    let state = &position.state;
    let height = state.field.height();
    if height > HIGHEST_STACK || state.waiting > 0 {
        return None;
    }
    let filled: u32 = state.field.columns.iter().map(|column| column.count_ones()).sum();
    let in_view = most_pieces.min(position.queue.len() + usize::from(state.hold.is_some()));
    (height.max(1)..=MOST_ROWS).find_map(|rows| {
        let empty = (rows * WIDTH as u32 - filled) as usize;
        let is_possible = empty.is_multiple_of(4) && empty / 4 <= in_view;
        if is_possible { Finder::new(position, first, rows, empty / 4).run() } else { None }
    })
}

struct Finder<'a> {
    position: &'a Position,
    first: &'a [Choice],
    empty: Cells,
    /// By their first cell.
    tiles: [Vec<Tile>; Cells::BITS as usize],
    /// The pieces of each kind that no tile has taken yet.
    spare: [u8; Kind::ALL.len()],
    laid: Cell<usize>,
}

impl<'a> Finder<'a> {
    fn new(position: &'a Position, first: &'a [Choice], rows: u32, pieces: usize) -> Self {
        let mut empty = 0;
        for (x, column) in (0..).zip(position.state.field.columns) {
            empty |= Cells::from(!column & ((1 << rows) - 1)) << (x * MOST_ROWS);
        }
        // One piece more than is needed can be brought within reach, by hold.
        let mut spare = [0; Kind::ALL.len()];
        for kind in position.state.hold.iter().chain(&position.queue).take(pieces + 1) {
            spare[kind.index()] += 1;
        }
        let mut finder = Self {
            position,
            first,
            empty,
            tiles: array::from_fn(|_| Vec::new()),
            spare,
            laid: Cell::new(0),
        };
        for &kind in Kind::ALL.iter().filter(|kind| spare[kind.index()] > 0) {
            finder.add_tiles(kind, rows);
        }
        finder
    }

    fn add_tiles(&mut self, kind: Kind, rows: u32) {
        for (state, shape) in
            shapes(kind).iter().enumerate().filter(|(state, shape)| shape.twin == *state)
        {
            for used in (1..1_u32 << rows).filter(|used| used.count_ones() as usize == shape.height)
            {
                let ys: Vec<u32> = (0..rows).filter(|y| used >> y & 1 == 1).collect();
                let cell = |(x, y): (u8, u8)| 1 << (u32::from(x) * MOST_ROWS + ys[usize::from(y)]);
                let at_wall: Cells = shape.cells.map(cell).iter().sum();
                let spanned = (2 << used.ilog2()) - (1 << ys[0]);
                for x in 0..=(WIDTH - shape.width) as u8 {
                    let cells = at_wall << (u32::from(x) * MOST_ROWS);
                    if cells & !self.empty == 0 {
                        let spot = Spot { kind, state: state as u8, x, y: ys[0] as u8, spin: None };
                        let tile = Tile { cells, spot, skipped: spanned & !used };
                        self.tiles[cells.trailing_zeros() as usize].push(tile);
                    }
                }
            }
        }
    }

    fn run(&self) -> Option<Vec<Choice>> {
        self.tile(self.empty, self.spare, &mut Vec::new())
    }

    /// Covers the first of the empty cells in every way, and then the rest.
    fn tile(
        &self,
        empty: Cells,
        spare: [u8; Kind::ALL.len()],
        tiling: &mut Vec<Tile>,
    ) -> Option<Vec<Choice>> {
        if self.laid.replace(self.laid.get() + 1) > BUDGET {
            return None;
        }
        if empty == 0 {
            let state = &self.position.state;
            let turn = Progress {
                field: state.field,
                hold: state.hold,
                next: state.next,
                empty: self.empty,
            };
            return self.order(tiling, turn);
        }
        for &tile in &self.tiles[empty.trailing_zeros() as usize] {
            let kind = tile.spot.kind.index();
            if tile.cells & !empty != 0 || spare[kind] == 0 {
                continue;
            }
            let mut spare = spare;
            spare[kind] -= 1;
            tiling.push(tile);
            let found = self.tile(empty & !tile.cells, spare, tiling);
            tiling.pop();
            if found.is_some() {
                return found;
            }
        }
        None
    }

    /// Plays the tiles that are left, in any order that the queue and the stack allow.
    fn order(&self, tiling: &[Tile], turn: Progress) -> Option<Vec<Choice>> {
        if turn.empty == 0 {
            return Some(Vec::new());
        }
        let cleared = self.rows_with(self.empty) & !self.rows_with(turn.empty);
        for pick in self.position.distinct_picks(turn.hold, turn.next) {
            for tile in tiling {
                if tile.spot.kind != pick.kind
                    || tile.cells & turn.empty == 0
                    || tile.skipped & !cleared != 0
                {
                    continue;
                }
                let rows_gone = (cleared & ((1 << tile.spot.y) - 1)).count_ones() as u8;
                let wanted = Spot { y: tile.spot.y - rows_gone, ..tile.spot };
                let Some(spot) = self.reached(&turn, pick.holds, wanted) else { continue };
                let mut field = turn.field;
                field.place(spot);
                let after = Progress {
                    field,
                    hold: pick.hold,
                    next: pick.next,
                    empty: turn.empty & !tile.cells,
                };
                if let Some(mut choices) = self.order(tiling, after) {
                    choices.insert(0, Choice { holds: pick.holds, spot });
                    return Some(choices);
                }
            }
        }
        None
    }

    /// The spot, with its spin, if the piece can get there and rests there.
    fn reached(&self, turn: &Progress, holds: bool, wanted: Spot) -> Option<Spot> {
        let is_wanted = |spot: Spot| Spot { spin: None, ..spot } == wanted;
        if turn.empty == self.empty {
            let choice =
                self.first.iter().find(|choice| choice.holds == holds && is_wanted(choice.spot))?;
            return Some(choice.spot);
        }
        let rests_on = |&(x, y): &(u8, u8)| {
            let with_floor = turn.field.columns[usize::from(wanted.x + x)] << 1 | 1;
            with_floor >> (wanted.y + y) & 1 == 1
        };
        if !wanted.shape().cells.iter().any(rests_on) {
            return None;
        }
        let mut found = None;
        for_each_spot(&turn.field, wanted.kind, self.position.rows_a_key, |spot| {
            if is_wanted(spot) {
                found = Some(spot);
            }
        });
        found
    }

    fn rows_with(&self, cells: Cells) -> u32 {
        let columns = (0..WIDTH as u32).map(|x| (cells >> (x * MOST_ROWS)) as u32);
        columns.fold(0, |rows, column| rows | column) & ((1 << MOST_ROWS) - 1)
    }
}

/// How far an order has got.
#[derive(Clone, Copy)]
struct Progress {
    field: Field,
    hold: Option<Kind>,
    next: u8,
    /// As the board was at the start.
    empty: Cells,
}
