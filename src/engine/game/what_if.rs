//! Shortcuts for searching ahead on a copy of a game. They are not moves, so are never recorded.

use super::Game;
use crate::engine::{Falling, Piece, Spin};

impl Game {
    /// A copy in which garbage that has yet to rise gives nothing away about its holes.
    pub(crate) fn without_hidden_holes(&self) -> Self {
        let mut game = self.clone();
        game.garbage.forget_holes();
        game
    }

    /// Locks the piece in play at a place where it fits, however it might get there.
    pub(crate) fn lock_at(&mut self, piece: Piece, spin: Option<Spin>) {
        let mut falling = Falling::new(piece, &self.board, self.clock);
        falling.spin = spin;
        self.lock(falling, None, &mut Vec::new());
    }

    #[cfg(test)]
    pub(crate) fn set_board(&mut self, board: crate::engine::Board) {
        self.board = board;
    }

    /// Puts the piece in play back where it entered, with nothing held down.
    pub(crate) fn respawn(&mut self) {
        self.soft_drop = None;
        if let Some(piece) = self.piece() {
            self.spawn(piece.kind(), &mut Vec::new());
        }
    }
}
