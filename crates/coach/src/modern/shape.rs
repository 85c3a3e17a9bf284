//! The engine's shapes and kicks, measured from each shape's bottom-left corner.

use std::array;
use std::sync::LazyLock;

use skyblue_engine::named::Named;
use skyblue_engine::{Area, Kind, Piece, Rotation, Spin, Turning, kick_offsets};

/// Where a piece locks: the column of its leftmost cell, and the row of its lowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub kind: Kind,
    pub state: u8,
    pub x: u8,
    pub y: u8,
    pub spin: Option<Spin>,
}

pub struct Shape {
    pub cells: [(u8, u8); 4],
    pub width: usize,
    pub height: usize,
    /// The first state that covers the same cells.
    pub twin: usize,
    /// Its leftmost column, if it is turned where it enters.
    pub entry_x: usize,
    /// For a turn clockwise, and then counter-clockwise.
    pub turns: [KickedTurn; 2],
}

pub struct KickedTurn {
    pub to: usize,
    pub kicks: Vec<(i32, i32)>,
}

static SHAPES: LazyLock<[[Shape; 4]; Kind::ALL.len()]> = LazyLock::new(|| {
    array::from_fn(|kind| array::from_fn(|state| Shape::new(Kind::ALL[kind], state as u8)))
});

/// By rotation state.
pub fn shapes(kind: Kind) -> &'static [Shape; 4] {
    &SHAPES[kind.index()]
}

impl Shape {
    fn new(kind: Kind, state: u8) -> Self {
        let piece = entering(kind, state);
        let (left, bottom) = corner(piece);
        let cells = relative_cells(piece);
        let turn = |rotation: Rotation| {
            let to = rotation.applied_to(state);
            let (new_left, new_bottom) = corner(entering(kind, to));
            let kick = |&(x, y): &(i8, i8)| {
                (new_left - left + i32::from(x), new_bottom - bottom + i32::from(y))
            };
            KickedTurn {
                to: to.into(),
                kicks: kick_offsets(kind, state, rotation).iter().map(kick).collect(),
            }
        };
        Self {
            cells,
            width: cells.iter().fold(0, |width, &(x, _)| width.max(usize::from(x) + 1)),
            height: cells.iter().fold(0, |height, &(_, y)| height.max(usize::from(y) + 1)),
            twin: (0..state)
                .find(|&other| relative_cells(entering(kind, other)) == cells)
                .unwrap_or(state)
                .into(),
            entry_x: left as usize,
            turns: [Rotation::Clockwise, Rotation::CounterClockwise].map(turn),
        }
    }
}

impl Spot {
    pub fn of(piece: Piece, spin: Option<Spin>) -> Self {
        let (x, y) = corner(piece);
        let state = shapes(piece.kind())[usize::from(piece.state)].twin as u8;
        Self { kind: piece.kind(), state, x: x as u8, y: y as u8, spin }
    }

    pub fn piece(self) -> Piece {
        let mut piece = entering(self.kind, self.state);
        let (left, bottom) = corner(piece);
        piece.x += i32::from(self.x) - left;
        piece.y += i32::from(self.y) - bottom;
        piece
    }

    pub fn shape(self) -> &'static Shape {
        &shapes(self.kind)[usize::from(self.state)]
    }
}

fn entering(kind: Kind, state: u8) -> Piece {
    let mut piece = Piece::spawn(Turning::Modern, kind, Area::STANDARD);
    piece.state = state;
    piece
}

fn corner(piece: Piece) -> (i32, i32) {
    (piece.sorted_cells()[0].0, piece.bottom())
}

fn relative_cells(piece: Piece) -> [(u8, u8); 4] {
    let (left, bottom) = corner(piece);
    piece.sorted_cells().map(|(x, y)| ((x - left) as u8, (y - bottom) as u8))
}
