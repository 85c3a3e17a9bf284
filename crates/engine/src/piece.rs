//! A piece and the cells that it covers.

use super::{Area, Kind, Turning};
use crate::named::Named;

/// A piece at a place on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub(super) turning: Turning,
    pub(super) kind: Kind,
    /// Clockwise turns from the spawn state, 0 to 3.
    #[doc(hidden)]
    pub state: u8,
    #[doc(hidden)]
    pub x: i32,
    #[doc(hidden)]
    pub y: i32,
}

impl Piece {
    /// Which of the seven shapes this is.
    pub fn kind(self) -> Kind {
        self.kind
    }

    /// The four cells that it covers.
    pub fn cells(self) -> [(i32, i32); 4] {
        let shape = self.turning.shapes()[self.kind.index()][usize::from(self.state)];
        shape.map(|(x, y)| (self.x + i32::from(x), self.y + i32::from(y)))
    }
}

#[doc(hidden)]
impl Piece {
    pub fn spawn(turning: Turning, kind: Kind, area: Area) -> Self {
        let (columns, top) = (area.columns(), area.rows() - 1);
        let (x, y) = match turning {
            Turning::Classic => ((columns - 1) / 2, top),
            Turning::Retro => (0, top),
            Turning::Modern => {
                let spawn_shape = turning.shapes()[kind.index()][0];
                let width = spawn_shape.iter().map(|&(x, _)| i32::from(x) + 1).fold(0, i32::max);
                ((columns - width) / 2, top + turning.headroom())
            }
            Turning::Console if kind == Kind::I => (columns / 2 - 2, top + 2),
            Turning::Console => (columns / 2 - 1, top + 1),
            Turning::Arcade => (columns / 2 - 2, top + 1),
        };
        Self { turning, kind, state: 0, x, y }
    }

    /// The same for all the states and places that cover the same cells.
    pub fn sorted_cells(self) -> [(i32, i32); 4] {
        let mut cells = self.cells();
        cells.sort_unstable();
        cells
    }

    /// The row of its lowest cell.
    pub fn bottom(self) -> i32 {
        self.cells().iter().map(|&(_, y)| y).fold(i32::MAX, i32::min)
    }

    /// For a piece that is known to have room.
    pub fn lowered(self, rows: i32) -> Self {
        Self { y: self.y - rows, ..self }
    }
}
