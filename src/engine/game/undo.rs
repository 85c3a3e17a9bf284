//! Undo and redo, a lock at a time.
//!
//! A step keeps what the lock did to the board, not the board, so it is small on any area. The
//! lists are shared between copies of a game, so a copy is cheap however long the game is.

use rpds::ListSync;

use super::*;
use crate::engine::board::ClearedRow;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    now: Standing,
    past: ListSync<Step>,
    future: ListSync<Step>,
}

/// All but the board, as a turn began.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    dealer: Dealer,
    tally: Tally,
    held: Option<Kind>,
    piece: Option<Kind>,
}

/// A lock, and the turn on its far side.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Step {
    piece: Piece,
    cleared: Box<[ClearedRow]>,
    beyond: Standing,
}

impl History {
    pub fn new(now: Standing) -> Self {
        Self { now, past: ListSync::default(), future: ListSync::default() }
    }
}

impl Game {
    pub(crate) fn can_undo(&self) -> bool {
        self.history.as_ref().is_some_and(|history| !history.past.is_empty())
    }

    pub(crate) fn can_redo(&self) -> bool {
        self.history.as_ref().is_some_and(|history| !history.future.is_empty())
    }

    pub(super) fn standing(&self, piece: Option<Kind>) -> Standing {
        Standing { dealer: self.dealer.clone(), tally: self.tally.clone(), held: self.held, piece }
    }

    pub(super) fn remember(&mut self, piece: Piece, cleared: Vec<ClearedRow>, next: Option<Kind>) {
        if let Some(mut history) = self.history.take() {
            let beyond = std::mem::replace(&mut history.now, self.standing(next));
            history.past.push_front_mut(Step { piece, cleared: cleared.into(), beyond });
            history.future = ListSync::default();
            self.history = Some(history);
        }
    }

    pub(super) fn retrace(&mut self, backward: bool, events: &mut Vec<Event>) -> Option<()> {
        let is_on = self.ending().is_none();
        let History { now, past, future } = &mut **self.history.as_mut().filter(|_| is_on)?;
        let (from, to) = if backward { (past, future) } else { (future, past) };
        let mut step = from.first()?.clone();
        from.drop_first_mut();
        if backward {
            self.board.take_back(step.piece, &step.cleared);
        } else {
            self.board.place(step.piece);
        }
        std::mem::swap(now, &mut step.beyond);
        to.push_front_mut(step);

        let piece;
        Standing { dealer: self.dealer, tally: self.tally, held: self.held, piece } = now.clone();
        (self.has_held, self.soft_drop) = (false, None);
        events.push(if backward { Event::Undone } else { Event::Redone });
        self.begin_turn(piece, events);
        Some(())
    }
}
