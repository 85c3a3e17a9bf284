//! The fewest presses that take a piece to its place, and the faults of those that took more.
//!
//! The keys are found by search on an empty board, once for each way of turning and width, so that
//! judging a lock is one look-up.

use std::collections::{HashMap, HashSet, VecDeque};
use std::sync::OnceLock;

use super::{Area, Board, Kind, Lock, Move, Piece, Rotation, Turning};
use crate::named::Named;

/// Each is one press. Of two ways that are as short, the one with the earlier keys is taught.
const KEYS: [Move; 6] = [
    Move::Left,
    Move::Right,
    Move::LeftWall,
    Move::RightWall,
    Move::Clockwise,
    Move::CounterClockwise,
];
/// No piece reaches further below the top row as it is steered, before it falls.
const STEERING_ROWS: i32 = 4;
const WIDTHS: usize = *Area::COLUMNS.end() as usize + 1;

/// A piece's sorted cells, lowered to the floor.
type Footprint = [(i32, i32); 4];
type Table = HashMap<Footprint, Vec<Move>>;

/// A piece that took more presses than it needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FinesseFault {
    /// Where it locked.
    pub piece: Piece,
    pub presses: u32,
    /// A press each, before the drop.
    pub shorter: &'static [Move],
}

impl FinesseFault {
    pub fn of(lock: &Lock, presses: u32, area: Area) -> Option<Self> {
        if presses == 0 || lock.spin.is_some() || !lock.had_clear_way {
            return None;
        }
        let shorter = fewest_keys(lock.piece, area)?;
        (presses as usize > shorter.len()).then_some(Self { piece: lock.piece, presses, shorter })
    }

    pub fn extra_presses(self) -> u32 {
        self.presses - self.shorter.len() as u32
    }
}

#[doc(hidden)]
impl Move {
    /// What one press of its key counts for.
    pub fn presses(self) -> u32 {
        match self {
            Self::HalfTurn => 2,
            Self::Left
            | Self::Right
            | Self::LeftWall
            | Self::RightWall
            | Self::Clockwise
            | Self::CounterClockwise => 1,
            Self::SoftDrop(_)
            | Self::SoftDropOff
            | Self::HardDrop
            | Self::Hold
            | Self::Undo
            | Self::Redo => 0,
        }
    }
}

/// Whether the fewest keys and a straight fall would take a piece to its place on this board.
pub(super) fn has_clear_way(piece: Piece, board: &Board) -> bool {
    let is_open_above = |(x, y): (i32, i32)| (y + 1..board.height()).all(|y| board.is_free(x, y));
    if !piece.cells().into_iter().all(is_open_above) {
        return false;
    }
    let is_stack_low = board.height() + STEERING_ROWS <= board.area().rows();
    is_stack_low || fewest_keys_work(piece, board)
}

fn fewest_keys_work(place: Piece, board: &Board) -> bool {
    let Some(keys) = fewest_keys(place, board.area()) else { return false };
    let Some(start) = Piece::entering(place.turning, place.kind, board) else { return false };
    let steered = keys.iter().try_fold(start, |piece, &key| after(key, piece, board));
    steered.is_some_and(|piece| piece.dropped(board).sorted_cells() == place.sorted_cells())
}

/// `None` for a place that no keys reach without a fall.
pub(super) fn fewest_keys(place: Piece, area: Area) -> Option<&'static [Move]> {
    static TABLES: [[OnceLock<Table>; WIDTHS]; Turning::ALL.len()] =
        [const { [const { OnceLock::new() }; WIDTHS] }; Turning::ALL.len()];
    let table = TABLES[place.turning.index()][area.columns() as usize]
        .get_or_init(|| search(place.turning, &Board::new(area)));
    table.get(&footprint(place)).map(Vec::as_slice)
}

/// Breadth first, so the first way to each footprint is a shortest.
fn search(turning: Turning, empty: &Board) -> Table {
    let mut table = Table::new();
    let mut seen = HashSet::new();
    let starts = Kind::ALL.iter().filter_map(|&kind| Piece::entering(turning, kind, empty));
    let mut queue: VecDeque<_> = starts.map(|piece| (piece, Vec::new())).collect();
    while let Some((piece, keys)) = queue.pop_front() {
        if !seen.insert((piece.kind.index(), piece.state, piece.x)) {
            continue;
        }
        for key in KEYS {
            if let Some(next) = after(key, piece, empty) {
                queue.push_back((next, [&keys[..], &[key]].concat()));
            }
        }
        table.entry(footprint(piece)).or_insert(keys);
    }
    table
}

fn after(key: Move, piece: Piece, board: &Board) -> Option<Piece> {
    let turned = |rotation| piece.turned(board, rotation).map(|turn| turn.piece);
    match key {
        Move::Left => piece.moved(board, -1, 0),
        Move::Right => piece.moved(board, 1, 0),
        Move::LeftWall => Some(piece.slid(board, -1, 0)),
        Move::RightWall => Some(piece.slid(board, 1, 0)),
        Move::Clockwise => turned(Rotation::Clockwise),
        Move::CounterClockwise => turned(Rotation::CounterClockwise),
        _ => None,
    }
}

fn footprint(piece: Piece) -> Footprint {
    piece.lowered(piece.bottom()).sorted_cells()
}
