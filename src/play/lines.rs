//! The player's line and the better one, piece by piece, for showing side by side.

use super::Review;
use crate::coach::Turn;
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

    fn raise(&mut self, holes: &[i32]) {
        for &hole in holes {
            self.board.raise(hole);
            self.piece = self.piece.map(|piece| piece.lowered(-1));
            self.placed.iter_mut().for_each(|((_, y), _)| *y += 1);
        }
    }
}

impl Review {
    /// So many pieces from this place on, as far as the game went.
    pub fn own_line(&self, place: usize, pieces: usize) -> Vec<Still> {
        let mut turns = Vec::new();
        for (place, piece) in self.pieces.iter().enumerate().skip(place).take(pieces) {
            turns.push((self.game_at(place), piece.turn.clone()));
            if piece.turn.wins {
                break;
            }
        }
        let next = self.pieces.get(place + turns.len());
        let end = self.replay.state_at(next.map_or(self.replay.record().end, |next| next.moment));
        stills(&turns, end.game(self.seat()))
    }

    /// The other board of a match, as the piece at this place enters.
    pub fn opponent_at(&self, place: usize) -> Option<Still> {
        let state = self.replay.state_at(self.pieces[place].moment);
        let seat = state.seats().find(|&seat| seat != self.seat())?;
        Some(Still::of(state.game(seat), None, &[]))
    }

    pub fn better_line(&self, place: usize) -> Option<Vec<Still>> {
        let mut game = self.game_at(place);
        game.ripen_waiting_rows();
        let mut turns = Vec::new();
        for &placement in &self.pieces[place].finding.as_ref()?.better.line {
            let (after, turn) = placement.played_in(&game);
            turns.push((std::mem::replace(&mut game, after), turn?));
        }
        let mut line = stills(&turns, &game);
        // What was sent meanwhile would have come all the same.
        let mut risen = 0;
        let waiting = self.game_at(place).waiting_rows();
        let own = self.own_line(place, turns.len());
        for ((still, own), piece) in line.iter_mut().zip(&own).skip(1).zip(&self.pieces[place..]) {
            risen += piece.turn.risen;
            if self.replay.record().header.setup().rules().is_match() {
                still.raise(&own.board.risen_holes(risen.saturating_sub(waiting)));
            }
        }
        Some(line)
    }
}

fn stills(turns: &[(Game, Turn)], end: &Game) -> Vec<Still> {
    let (mut stills, mut placed) = (Vec::new(), Vec::new());
    for (game, turn) in turns {
        let piece = turn.played.piece;
        stills.push(Still::of(game, Some(piece), &placed));
        placed.extend(piece.cells().map(|cell| (cell, piece.kind())));
        let moved = |&((x, y), kind): &(_, Kind)| Some(((x, turn.row_after(y)?), kind));
        placed = placed.iter().filter_map(moved).collect();
    }
    stills.push(Still::of(end, None, &placed));
    stills
}
