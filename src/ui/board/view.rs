use super::Look;
use crate::engine::{Board, Game, Piece};

/// All that the picture of a board shows. It need not come from a game.
#[derive(Clone, Copy)]
pub struct BoardView<'a> {
    pub board: &'a Board,
    pub piece: Option<Piece>,
    pub ghost: Option<Piece>,
    /// Where the coach would put the piece.
    pub hint: Option<Piece>,
    pub look: Look,
}

impl<'a> BoardView<'a> {
    pub fn of_game(game: &'a Game, look: Look) -> Self {
        let ghost = if look.ghost { game.ghost() } else { None };
        Self { board: game.board(), piece: game.piece(), ghost, hint: None, look }
    }

    pub fn of_placement(board: &'a Board, piece: Piece, look: Look) -> Self {
        Self { board, piece: Some(piece), ghost: None, hint: None, look }
    }
}
