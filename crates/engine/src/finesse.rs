//! The fewest presses that take a piece to its place, and the faults of those that took more.
//!
//! The keys are found by search on an empty board, once for each way of turning and width, so that
//! judging a lock is one look-up.

use std::collections::{HashMap, HashSet, VecDeque};
use std::sync::OnceLock;

use foldhash::fast::FixedState;

use super::{Area, Board, KeySet, Kind, Lock, Move, Piece, Rotation, Rules, Turning};
use crate::named::Named;

/// Each is one press. Of two ways that are as short, the one with the earlier keys is taught.
const KEYS: [Move; 7] = [
    Move::Left,
    Move::Right,
    Move::LeftWall,
    Move::RightWall,
    Move::Clockwise,
    Move::CounterClockwise,
    Move::HalfTurn,
];
/// No piece reaches further below the top row as it is steered, before it falls.
const STEERING_ROWS: i32 = 4;
const WIDTHS: usize = *Area::COLUMNS.end() as usize + 1;

/// A piece's sorted cells, lowered to the floor.
type Footprint = [(i32, i32); 4];
type Table = HashMap<Footprint, Vec<Move>, FixedState>;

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
        let shorter = fewest_keys(lock.piece, area, lock.keys)?;
        (presses as usize > shorter.len()).then_some(Self { piece: lock.piece, presses, shorter })
    }

    pub fn extra_presses(self) -> u32 {
        self.presses - self.shorter.len() as u32
    }
}

#[doc(hidden)]
impl Move {
    /// What one press of its key counts for.
    pub fn presses(self, rules: &Rules) -> u32 {
        match self {
            Self::HalfTurn if !rules.half_turn_is_one_press() => 2,
            Self::HalfTurn
            | Self::Left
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
            | Self::Redo
            | Self::Press(_)
            | Self::Release(_)
            | Self::Take(_)
            | Self::Leave(_) => 0,
        }
    }
}

/// Whether the fewest keys and a straight fall would take a piece to its place on this board.
pub(super) fn has_clear_way(piece: Piece, board: &Board, keys: KeySet) -> bool {
    if !board.is_open_above(piece) {
        return false;
    }
    let is_stack_low = board.height() + STEERING_ROWS <= board.area().rows();
    is_stack_low || fewest_keys_work(piece, board, keys)
}

fn fewest_keys_work(place: Piece, board: &Board, keys: KeySet) -> bool {
    let Some(keys) = fewest_keys(place, board.area(), keys) else { return false };
    let Some(start) = Piece::entering(place.turning, place.kind, board) else { return false };
    let steered = keys.iter().try_fold(start, |piece, &key| after(key, piece, board));
    steered.is_some_and(|piece| piece.dropped(board).sorted_cells() == place.sorted_cells())
}

/// `None` for a place that no keys reach without a fall.
pub(super) fn fewest_keys(place: Piece, area: Area, keys: KeySet) -> Option<&'static [Move]> {
    type Tables = [[OnceLock<Table>; WIDTHS]; Turning::ALL.len()];
    static TABLES: [Tables; KeySet::ALL.len()] =
        [const { [const { [const { OnceLock::new() }; WIDTHS] }; Turning::ALL.len()] };
            KeySet::ALL.len()];

    let table = TABLES[keys.index()][place.turning.index()][area.columns() as usize]
        .get_or_init(|| search(place.turning, &Board::new(area), keys));
    table.get(&footprint(place)).map(Vec::as_slice)
}

/// Breadth first, so the first way to each footprint is a shortest.
fn search(turning: Turning, empty: &Board, key_set: KeySet) -> Table {
    let is_in_set = |&key: &Move| key != Move::HalfTurn || key_set == KeySet::WithHalfTurn;
    let mut table = Table::default();
    let mut seen = HashSet::new();
    let starts = Kind::ALL.iter().filter_map(|&kind| Piece::entering(turning, kind, empty));
    let mut queue: VecDeque<_> = starts.map(|piece| (piece, Vec::new())).collect();
    while let Some((piece, keys)) = queue.pop_front() {
        if !seen.insert((piece.kind.index(), piece.state, piece.x)) {
            continue;
        }
        for key in KEYS.into_iter().filter(is_in_set) {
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
        Move::HalfTurn => turned(Rotation::Half),
        _ => None,
    }
}

fn footprint(piece: Piece) -> Footprint {
    piece.lowered(piece.bottom()).sorted_cells()
}
