//! How a piece comes into play: the wait for it, and what happens if it has no room.

use std::time::Duration;

use super::history::History;
use super::{Game, OnEvent, Phase};
use crate::rules::millis;
use crate::{Board, Delay, Ending, Event, Falling, Goal, Kind, Piece, TopOut, console};

#[doc(hidden)]
impl Game {
    /// Between two pieces, when the second comes.
    pub fn next_entry(&self) -> Option<Duration> {
        match self.phase {
            Phase::Entering { at, .. } => Some(at),
            _ => None,
        }
    }

    /// When the piece after this one comes.
    pub(super) fn entry_after(&self, locked: Piece, has_cleared: bool) -> Duration {
        let rate = self.frame_rate();
        let (entry, clear) =
            (self.rules.entry_delay, has_cleared.then_some(self.rules.clear_delay));
        if !self.rules.counts_frames()
            && let (Delay::Millis(entry), Delay::Millis(clear)) =
                (entry, clear.unwrap_or(Delay::Millis(0)))
        {
            return self.clock.saturating_add(millis(entry + clear));
        }
        let mut frame = rate.frame_at(self.clock);
        frame += match entry {
            Delay::Millis(ms) => rate.nearest_frames(ms).max(1).into(),
            Delay::Console => console::entry_frames(locked),
        };
        frame += match clear {
            None => 0,
            Some(Delay::Millis(ms)) => rate.nearest_frames(ms).into(),
            Some(Delay::Console) => console::clear_frames(frame),
        };
        rate.time_of(frame)
    }

    /// There is no piece after a lock that topped out, or after the last of a puzzle.
    pub(super) fn begin_turn(&mut self, kind: Option<Kind>, at: Duration, on_event: OnEvent) {
        match kind {
            Some(kind) if at > self.clock => self.phase = Phase::Entering { kind, at },
            Some(kind) => self.enter(kind, on_event),
            None => self.top_out(on_event),
        }
    }

    pub(super) fn enter(&mut self, kind: Kind, on_event: OnEvent) {
        if self.rules.has_arcade_level() && self.tally.pieces > 0 {
            self.tally.arcade.count_piece();
        }
        self.spawn(kind, on_event);
    }

    /// Also for a piece that comes from hold.
    pub(super) fn spawn(&mut self, kind: Kind, on_event: OnEvent) {
        let piece = Piece::spawn(self.rules.turning, kind, self.rules.area);
        self.entered_at = self.clock;
        let has_room = if self.rules.counts_frames() {
            self.enter_in_frame(piece)
        } else if let Some(piece) = Piece::entering(self.rules.turning, kind, &self.board) {
            self.phase = Phase::Falling(Falling::new(piece, &self.board, self.clock));
            true
        } else {
            false
        };
        self.misfit = (!has_room).then_some(piece);
        if !has_room {
            self.top_out(on_event);
        }
    }

    pub(super) fn top_out(&mut self, on_event: OnEvent) {
        if self.rules.top_out == TopOut::Empties {
            on_event(Event::BoardFilled);
            self.pause_for_new_board(false);
        } else if self.rules.undo {
            self.phase = Phase::Stuck;
            self.soft_drop = None;
        } else {
            self.end(Ending::TopOut, on_event);
        }
    }

    pub(super) fn pause_for_new_board(&mut self, passes_stage: bool) {
        let until = self.clock.saturating_add(millis(self.rules.stage_pause_ms.max(1)));
        self.soft_drop = None;
        self.phase = Phase::Banner { until, passes_stage };
    }

    pub(super) fn begin_new_board(&mut self, passes_stage: bool, on_event: OnEvent) {
        if self.goal() == Some(&Goal::Garbage) {
            // Or emptying the board would do the digging.
            self.garbage.buried += self.board.garbage_rows();
        }
        self.board = Board::new(self.rules.area);
        self.recent.clear();
        self.has_held = false;
        self.garbage.raise_buried(&mut self.board);
        if passes_stage {
            self.tally.enter_next_stage();
        } else {
            self.garbage.waiting.clear();
        }
        let kind = self.dealer.deal();
        if self.history.is_some() {
            self.history = Some(Box::new(History::new(self.snapshot(Some(kind)))));
        }
        self.enter(kind, on_event);
    }
}
