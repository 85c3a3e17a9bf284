//! When a lock ends the game.

use super::rules::{Rules, TopOut};
use super::{Board, Piece};

impl Rules {
    /// Whether a piece that has just locked, and left this board, ends the game.
    pub fn tops_out(&self, piece: Piece, board: &Board) -> bool {
        match self.top_out {
            TopOut::StackAboveTop => board.height() > board.area().rows(),
            TopOut::StackInTopRow => board.height() >= board.area().rows(),
            TopOut::WholePieceAboveTop => piece.bottom() >= board.area().rows(),
        }
    }
}
