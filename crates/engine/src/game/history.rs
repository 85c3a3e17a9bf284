//! The locks that can be undone and redone.
//!
//! A step keeps what the lock did to the board, not the board, so it is small on any area. The
//! lists are shared between copies of a game, so a copy is cheap however long the game is.

use std::mem;

use rpds::ListSync;

use crate::board::ClearedRow;
use crate::garbage::Garbage;
use crate::tally::Tally;
use crate::{Board, Dealer, Kind, Piece};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    current: Snapshot,
    past: ListSync<Step>,
    future: ListSync<Step>,
}

/// The state at the start of a turn, except for the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    pub dealer: Dealer,
    pub garbage: Garbage,
    pub tally: Tally,
    pub held: Option<Kind>,
    /// `None` after a top-out.
    pub piece: Option<Kind>,
}

/// One lock.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Step {
    piece: Piece,
    cleared: Box<[ClearedRow]>,
    /// The hole of each garbage row that then rose.
    risen: Box<[i32]>,
    /// The turn before the lock while the step is in `past`, and the turn after it in `future`.
    snapshot: Snapshot,
}

impl History {
    pub fn new(current: Snapshot) -> Self {
        Self { current, past: ListSync::default(), future: ListSync::default() }
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    /// Forgets all but the last locks.
    pub fn limit(&mut self, locks: usize) {
        let kept: Vec<_> = self.past.iter().take(locks).cloned().collect();
        self.past = kept.into_iter().collect();
    }

    pub fn last_piece(&self) -> Option<Piece> {
        self.past.first().map(|step| step.piece)
    }

    pub fn push(
        &mut self,
        piece: Piece,
        cleared: Vec<ClearedRow>,
        risen: Vec<i32>,
        after: Snapshot,
    ) {
        let before = mem::replace(&mut self.current, after);
        self.past.push_front_mut(Step {
            piece,
            cleared: cleared.into(),
            risen: risen.into(),
            snapshot: before,
        });
        self.future = ListSync::default();
    }

    /// Takes the last lock off the board, and returns the turn before it.
    pub fn undo(&mut self, board: &mut Board) -> Option<Snapshot> {
        let mut step = self.past.first()?.clone();
        self.past.drop_first_mut();
        board.lower(step.risen.len());
        board.take_back(step.piece, &step.cleared);
        mem::swap(&mut self.current, &mut step.snapshot);
        self.future.push_front_mut(step);
        Some(self.current.clone())
    }

    /// Puts the last undone lock back on the board, and returns the turn after it.
    pub fn redo(&mut self, board: &mut Board) -> Option<Snapshot> {
        let mut step = self.future.first()?.clone();
        self.future.drop_first_mut();
        board.place(step.piece);
        for &hole in &step.risen {
            board.raise(hole);
        }
        mem::swap(&mut self.current, &mut step.snapshot);
        self.past.push_front_mut(step);
        Some(self.current.clone())
    }
}
