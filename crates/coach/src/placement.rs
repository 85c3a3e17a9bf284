//! Where a piece locks, and whether hold comes first.

use skyblue_engine::{Game, Move, Piece, Spin};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    /// Whether it starts with hold.
    pub holds: bool,
    pub piece: Piece,
    pub spin: Option<Spin>,
}

/// Equal for the placements that lead to the same game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Identity {
    holds: bool,
    cells: [(i32, i32); 4],
    spin: Option<Spin>,
}

impl Placement {
    pub fn identity(self) -> Identity {
        Identity { holds: self.holds, cells: self.piece.sorted_cells(), spin: self.spin }
    }

    pub fn applied_to(self, game: &Game) -> Game {
        let mut game = game.clone();
        if self.holds {
            game.play(Move::Hold);
        }
        game.lock_at(self.piece, self.spin);
        game
    }
}
