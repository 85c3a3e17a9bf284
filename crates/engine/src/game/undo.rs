//! Undo and redo, a lock at a time.

use super::history::{History, Snapshot};
use super::{Game, OnEvent};
use crate::board::ClearedRow;
use crate::{Event, Kind, Piece};

#[doc(hidden)]
impl Game {
    pub fn can_undo(&self) -> bool {
        self.history.as_deref().is_some_and(History::can_undo)
    }

    pub fn can_redo(&self) -> bool {
        self.history.as_deref().is_some_and(History::can_redo)
    }

    pub(crate) fn limit_undo(&mut self, locks: usize) {
        match &mut self.history {
            Some(history) if locks > 0 => history.limit(locks),
            _ => self.history = None,
        }
    }

    pub(super) fn snapshot(&self, piece: Option<Kind>) -> Snapshot {
        Snapshot {
            dealer: self.dealer.clone(),
            garbage: self.garbage.clone(),
            tally: self.tally.clone(),
            held: self.held,
            piece,
        }
    }

    pub(super) fn add_to_history(
        &mut self,
        piece: Piece,
        cleared: Vec<ClearedRow>,
        risen_rows: u32,
        next: Option<Kind>,
    ) {
        // Taken out for the moment, because `snapshot` borrows the whole game.
        if let Some(mut history) = self.history.take() {
            history.push(piece, cleared, self.board.risen_holes(risen_rows), self.snapshot(next));
            self.history = Some(history);
        }
    }

    pub(super) fn undo(&mut self, on_event: OnEvent) -> Option<()> {
        if self.ending().is_some() {
            return None;
        }
        let snapshot = self.history.as_mut()?.undo(&mut self.board)?;
        on_event(Event::Undone);
        self.restore(snapshot, on_event);
        Some(())
    }

    pub(super) fn redo(&mut self, on_event: OnEvent) -> Option<()> {
        if self.ending().is_some() {
            return None;
        }
        let snapshot = self.history.as_mut()?.redo(&mut self.board)?;
        on_event(Event::Redone);
        self.restore(snapshot, on_event);
        Some(())
    }

    fn restore(&mut self, snapshot: Snapshot, on_event: OnEvent) {
        let Snapshot { dealer, garbage, tally, held, piece } = snapshot;
        self.dealer = dealer;
        self.garbage = garbage;
        self.tally = tally;
        self.held = held;
        self.has_held = false;
        self.soft_drop = None;
        self.recent.clear();
        self.begin_turn(piece, self.clock, on_event);
    }
}
