//! The player's line and the better one, piece by piece, for showing side by side.

use super::Review;
use crate::coach::Placement;
use crate::engine::{Board, Game, Kind, Piece};

/// A board of a line.
pub struct Still {
    pub board: Board,
    /// What is being placed on it. The last board of a line has none.
    pub piece: Option<Piece>,
    /// What is left of the line's earlier pieces.
    pub placed: Vec<((i32, i32), Kind)>,
    pub waiting_rows: u32,
}

impl Still {
    fn of(game: &Game, piece: Option<Piece>, placed: &[((i32, i32), Kind)]) -> Self {
        let (board, waiting_rows) = (game.board().clone(), game.waiting_rows());
        Self { board, piece, placed: placed.to_vec(), waiting_rows }
    }
}

impl Review {
    /// So many pieces from this place on, as far as the game went.
    pub fn own_line(&self, place: usize, pieces: usize) -> Vec<Still> {
        let mut turns = Vec::new();
        for (place, piece) in self.pieces.iter().enumerate().skip(place).take(pieces) {
            turns.push((self.game_at(place), piece.turn.played));
            if piece.turn.wins {
                break;
            }
        }
        stills(&turns)
    }

    /// The other board of a match, as the piece at this place enters.
    pub fn opponent_at(&self, place: usize) -> Option<Still> {
        let state = self.replay.state_at(self.pieces[place].moment);
        let seat = state.seats().find(|&seat| seat != self.seat())?;
        Some(Still::of(state.game(seat), None, &[]))
    }

    pub fn better_line(&self, place: usize) -> Option<Vec<Still>> {
        let mut game = self.game_at(place);
        let mut turns = Vec::new();
        for &placement in &self.pieces[place].finding.as_ref()?.better.line {
            let after = placement.applied_to(&game);
            turns.push((std::mem::replace(&mut game, after), placement));
        }
        Some(stills(&turns))
    }
}

fn stills(turns: &[(Game, Placement)]) -> Vec<Still> {
    let (mut stills, mut placed) = (Vec::new(), Vec::new());
    let mut last = None;
    for (game, placement) in turns {
        let piece = placement.piece;
        stills.push(Still::of(game, Some(piece), &placed));
        placed.extend(piece.cells().map(|cell| (cell, piece.kind())));
        let (after, turn) = placement.played_in(game);
        placed.retain_mut(|((_, y), _)| {
            let now = turn.as_ref().and_then(|turn| turn.row_after(*y));
            *y = now.unwrap_or(*y);
            now.is_some()
        });
        last = Some(after);
    }
    stills.extend(last.map(|game| Still::of(&game, None, &placed)));
    stills
}
