//! A player's latest finesse fault, to show while the game goes on.

use crate::engine::{Event, FinesseFault, Lock, Piece};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LastFault {
    pub fault: FinesseFault,
    /// Whether no other piece has locked since.
    pub is_fresh: bool,
    pub was_taken_back: bool,
    /// Whether the piece's cells still mean on the board what they did when it locked.
    is_in_place: bool,
}

impl LastFault {
    pub(super) fn new(fault: FinesseFault, lock: &Lock) -> Self {
        Self { fault, is_fresh: true, was_taken_back: false, is_in_place: lock.rows.is_empty() }
    }

    /// What to outline on the board.
    pub fn marked_piece(self) -> Option<Piece> {
        self.is_in_place.then_some(self.fault.piece)
    }

    /// After a later event on its board.
    pub(super) fn handle_event(&mut self, event: &Event) {
        match event {
            Event::Undone if self.is_fresh && !self.was_taken_back => {
                self.was_taken_back = true;
                self.is_in_place = true;
            }
            Event::Locked(_) | Event::Undone | Event::Redone => {
                self.is_fresh = false;
                self.was_taken_back = false;
                self.is_in_place = false;
            }
            Event::GarbageRose(_) => self.is_in_place = false,
            _ => {}
        }
    }
}
