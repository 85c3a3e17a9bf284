//! Garbage as one game meets it: the rows that wait, and the rows that rise.

use std::time::Duration;

use super::{Game, OnEvent};
use crate::garbage::Garbage;
use crate::{Ending, Event};

#[doc(hidden)]
impl Game {
    pub fn waiting_rows(&self) -> u32 {
        self.garbage.waiting_rows()
    }

    /// The rows that would rise if a piece locked now, and cleared nothing.
    pub fn ripe_rows(&self) -> u32 {
        self.garbage.ripe_rows(self.clock)
    }

    /// When the next attack gets old enough to rise. Nothing happens then, but it should show.
    pub fn next_ripening(&self) -> Option<Duration> {
        self.garbage.waiting.iter().map(|attack| attack.ripe_at).find(|&at| at > self.clock)
    }

    /// On the board, and still under its floor.
    pub fn garbage_left(&self) -> u32 {
        self.board.garbage_rows().saturating_add(self.garbage.buried)
    }

    pub(crate) fn garbage(&self) -> &Garbage {
        &self.garbage
    }

    /// Takes an attack, at the present time on this board's clock.
    pub fn receive(&mut self, rows: u32) {
        if rows > 0 {
            self.garbage.receive(rows, self.clock);
        }
    }

    /// The other boards have topped out. Whatever is still due here comes too late.
    pub(crate) fn win_at(&mut self, time: Duration) -> Vec<Event> {
        let mut events = Vec::new();
        if self.ending().is_none() {
            self.clock = self.clock.max(time);
            self.end(Ending::Won, &mut |event| events.push(event));
        }
        events
    }

    /// Between a lock's clear and the next piece. Returns the rows raised.
    pub(super) fn raise_garbage(&mut self, has_cleared: bool, on_event: OnEvent) -> u32 {
        let mut rows = self.garbage.raise_buried(&mut self.board);
        if !has_cleared {
            rows += self.garbage.raise_ripe(&mut self.board, self.clock);
        }
        if rows > 0 {
            on_event(Event::GarbageRose(rows));
        }
        rows
    }
}
