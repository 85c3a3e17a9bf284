//! The parts of a game that can be copied: its board, a stretch of it, or a mistake.

use std::ops::Range;

use super::turns::standing_turns;
use super::{Replay, Review};
use crate::coach::Turn;
use crate::engine::{Board, Game, Kind, Piece, Position, Stack, Target};
use crate::store::positions::{Drawing, Shared, Sheet, quiz};
use crate::store::record::Moment;

/// With only the pieces that the player can see.
fn drawing_of(game: &Game) -> Drawing {
    let position = Position {
        stack: Stack::of(game.board()),
        queue: game
            .piece()
            .map(Piece::kind)
            .into_iter()
            .chain(game.preview().iter().copied())
            .collect(),
        hold: game.held(),
        ..Position::default()
    };
    Drawing { area: game.rules().area, position, ..Drawing::default() }
}

pub fn share_board(game: &Game) -> Shared {
    Shared::of_drawing(&drawing_of(game))
}

fn sheet(board: &Board, piece: Piece) -> Sheet {
    Sheet { stack: Stack::of(board), piece: Some(Target::of(piece)), locks: true, comment: None }
}

/// The pieces of the player's own board that were not undone.
pub struct Turns<'a> {
    replay: &'a Replay,
    turns: Vec<(Moment, Turn)>,
}

impl<'a> Turns<'a> {
    pub fn of(replay: &'a Replay) -> Self {
        Self { replay, turns: standing_turns(replay.record()) }
    }

    pub fn count(&self) -> usize {
        self.turns.len()
    }

    /// The places of those that lock after one moment, and by the other.
    pub fn between(&self, one: Moment, other: Moment) -> Range<usize> {
        self.locked_by(one.min(other))..self.locked_by(one.max(other))
    }

    /// A turn locks as the next begins, but no turn follows the last.
    fn locked_by(&self, moment: Moment) -> usize {
        let begun = self.turns.partition_point(|(start, _)| *start <= moment);
        let is_past_last_lock =
            self.replay.stops().last().is_some_and(|last| last.moment <= moment);
        if begun == self.count() && is_past_last_lock { begun } else { begun.saturating_sub(1) }
    }

    /// A page for each piece. The first has the hold and the queue, which the others carry on.
    pub fn share(&self, places: Range<usize>) -> Shared {
        let turns = &self.turns[places];
        let (Some((start, _)), Some((last, _))) = (turns.first(), turns.last()) else {
            return share_board(&self.replay.game_at(Moment::default()));
        };
        let board = |moment: &Moment| self.replay.game_at(*moment).board().clone();
        let mut sheets: Vec<_> =
            turns.iter().map(|(start, turn)| sheet(&board(start), turn.played.piece)).collect();
        let first = self.replay.game_at(*start);
        let mut drawing = drawing_of(&first);
        drawing.position.queue = pieces_seen(&first, &self.replay.game_at(*last), turns.len());
        sheets[0].comment = quiz(first.held(), &drawing.position.queue);
        Shared::of_sheets(sheets, &drawing)
    }
}

/// In the order dealt, from the first of so many turns to the last.
fn pieces_seen(first: &Game, last: &Game, turns: usize) -> Vec<Kind> {
    let put_on_hold = usize::from(last.held().is_some() && first.held().is_none());
    let count = turns - 1 + put_on_hold + last.preview().len();
    let coming = first.coming_pieces(count).into_iter().take(count);
    first.piece().map(Piece::kind).into_iter().chain(coming).collect()
}

impl Review {
    /// The piece as it was played, and then the better line if it has one, each with its words.
    pub fn share(&self, place: usize, played_words: String, better_words: String) -> Shared {
        let (game, played) = (self.game_at(place), self.pieces[place].turn.played.piece);
        let mut sheets = vec![Sheet {
            locks: false,
            comment: Some(played_words),
            ..sheet(game.board(), played)
        }];
        for still in self.better_line(place).unwrap_or_default() {
            sheets.extend(still.piece.map(|piece| Sheet {
                comment: Some(better_words.clone()),
                ..sheet(&still.board, piece)
            }));
        }
        Shared::of_sheets(sheets, &drawing_of(&game))
    }
}
