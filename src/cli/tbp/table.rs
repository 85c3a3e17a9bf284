//! The game as the frontend has described it.

use std::collections::VecDeque;

use super::messages::{Move, Randomizer, Start};
use crate::coach::modern::{Field, Objective, Position, State};
use crate::engine::{self, Area, Bag, Board, Kind, Points, Streak};

pub const LONGEST_QUEUE: usize = 10_000;
/// Of a longer queue, the search takes only so many.
pub const PIECES_IN_VIEW: usize = 8;

/// Why a line has changed nothing.
pub enum Refusal {
    Garbled(String),
    TooLong,
    BadBoard,
    LongQueue,
    NoGame,
    BadMove,
}

pub struct Table {
    board: Board,
    hold: Option<Kind>,
    /// The piece in play first.
    queue: VecDeque<Kind>,
    streak: Streak,
    /// After the queue, if the pieces are known to come in bags.
    bag: Option<Bag>,
}

impl Table {
    pub fn new(start: Start) -> Result<Self, Refusal> {
        let mark = |cell: &Option<String>| if cell.is_some() { 'X' } else { '.' };
        let picture: Vec<String> =
            start.board.iter().rev().map(|row| row.iter().map(mark).collect()).collect();
        let position = engine::Position::new(Area::STANDARD, &picture, &[]);
        let board = position.map_err(|_| Refusal::BadBoard)?.stack.on(Area::STANDARD);
        if start.queue.len() > LONGEST_QUEUE {
            return Err(Refusal::LongQueue);
        }
        let bag = match start.randomizer {
            Some(Randomizer::SevenBag { bag_state }) => Some(Bag::of(bag_state)),
            Some(Randomizer::Other) | None => None,
        };
        let streak = Streak::new(start.combo, start.back_to_back);
        Ok(Self { board, hold: start.hold, queue: start.queue.into(), streak, bag })
    }

    pub fn position(&self) -> Position {
        let beyond_view = self.queue.iter().skip(PIECES_IN_VIEW);
        let bag = self.bag.map_or(Bag::WHOLE, |bag| {
            beyond_view.rfold(bag, |bag, &kind| bag.before_drawing(kind))
        });
        Position {
            state: State {
                field: Field::of(&self.board),
                hold: self.hold,
                streak: self.streak,
                ..State::default()
            },
            queue: self.queue.iter().copied().take(PIECES_IN_VIEW).collect(),
            bag,
            can_hold: true,
            rows_a_key: 0.0,
            objective: Objective::Attack,
        }
    }

    pub fn deal(&mut self, kind: Kind) -> Result<(), Refusal> {
        if self.queue.len() == LONGEST_QUEUE {
            return Err(Refusal::LongQueue);
        }
        self.queue.push_back(kind);
        self.bag = self.bag.map(|bag| bag.after_drawing(kind));
        Ok(())
    }

    /// A piece of another kind than the one in play has come by hold.
    pub fn play(&mut self, played: Move) -> Result<(), Refusal> {
        let piece = played.piece();
        let picks = self.position().picks(self.hold, 0);
        let pick = picks.into_iter().flatten().find(|pick| pick.kind == piece.kind());
        let pick = pick.filter(|_| self.board.fits(piece)).ok_or(Refusal::BadMove)?;
        self.hold = pick.hold;
        self.queue.drain(..self.queue.len().min(pick.next.into()));
        let rows = self.board.place(piece).len();
        self.streak.score(Points::Modern, rows, played.spin(), self.board.height() == 0);
        Ok(())
    }
}
