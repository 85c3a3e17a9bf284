//! From one piece's lock to the next one's spawn.

use super::{Game, Phase};
use crate::rules::millis;
use crate::{
    Board, Ending, Event, Falling, Goal, KeySet, Kind, Lock, Locking, Piece, Turning, finesse,
};

impl Game {
    /// `hard_drop` is the rows that the piece was dropped by, if it was.
    pub(super) fn lock(
        &mut self,
        falling: Falling,
        hard_drop: Option<i32>,
        events: &mut Vec<Event>,
    ) {
        let Falling { piece, spin, .. } = falling;
        let speed_before = self.speed();
        let keys = if falling.has_half_turned && self.rules.half_turn_is_one_press() {
            KeySet::WithHalfTurn
        } else {
            KeySet::Usual
        };
        let had_clear_way = finesse::has_clear_way(piece, &self.board, keys);
        let cleared = self.board.place(piece);
        let rows: Vec<_> = cleared.iter().map(|row| row.y).collect();
        let emptied = self.board.height() == 0;
        let earned = self.tally.count_lock(&self.rules, speed_before, rows.len(), spin, emptied);
        self.tally.count_splits(&self.rules, self.clock);
        let cancelled = self.garbage.cancel(earned.attack);
        events.push(Event::Locked(Lock {
            at: self.clock,
            piece,
            rows,
            spin,
            points: earned.points,
            bonus: earned.bonus,
            attack: earned.attack,
            cancelled,
            cleared: cleared.clone(),
            hard_drop,
            keys,
            had_clear_way,
        }));
        self.has_held = false;
        if let Locking::AtStep { .. } = self.rules.locking {
            // With no lock delay, a soft drop that carried over would lock the next piece too.
            self.soft_drop = None;
        }

        if self.has_reached_goal(piece) {
            self.end(Ending::Won, events);
            return;
        }
        if self.speed() > speed_before {
            events.push(Event::SpeedRose);
        }
        if self.has_passed_stage() {
            events.push(Event::StagePassed);
            if self.goal() == Some(&Goal::LastStage) {
                let until = self.clock.saturating_add(millis(self.rules.stage_pause_ms));
                self.phase = Phase::Banner { until };
                return;
            }
            self.tally.enter_next_stage();
        }
        let tops_out = self.tops_out(piece, !cleared.is_empty());
        if tops_out && cleared.is_empty() {
            self.misfit = Some(piece);
        }
        let risen = if tops_out { 0 } else { self.raise_garbage(!cleared.is_empty(), events) };
        let next = if tops_out || self.board.overflows() { None } else { self.next_piece() };
        self.add_to_history(piece, cleared, risen, next);
        self.begin_turn(next, events);
    }

    /// `piece` has just locked, and its rows are cleared. A new piece that overlaps the stack is
    /// a top-out too.
    fn tops_out(&self, piece: Piece, has_cleared: bool) -> bool {
        let rows = self.rules.area.rows();
        match self.rules.turning {
            Turning::Classic => self.board.height() > rows,
            Turning::Retro => self.board.height() >= rows,
            Turning::Modern if has_cleared && self.rules.clear_averts_lock_out() => false,
            Turning::Modern => piece.bottom() >= rows,
        }
    }

    pub(super) fn start_next_stage(&mut self, events: &mut Vec<Event>) {
        self.board = Board::new(self.rules.area);
        self.tally.enter_next_stage();
        let kind = self.dealer.deal();
        self.spawn(kind, events);
    }

    /// There is no piece after a lock that topped out, or after the last of a puzzle.
    pub(super) fn begin_turn(&mut self, kind: Option<Kind>, events: &mut Vec<Event>) {
        match kind {
            Some(kind) => self.spawn(kind, events),
            None => self.top_out(events),
        }
    }

    pub(super) fn spawn(&mut self, kind: Kind, events: &mut Vec<Event>) {
        match Piece::entering(self.rules.turning, kind, &self.board) {
            Some(piece) => {
                self.misfit = None;
                self.phase = Phase::Falling(Falling::new(piece, &self.board, self.clock))
            }
            None => {
                self.misfit = Some(Piece::spawn(self.rules.turning, kind, self.rules.area));
                self.top_out(events);
            }
        }
    }

    fn top_out(&mut self, events: &mut Vec<Event>) {
        if self.rules.undo {
            self.phase = Phase::Stuck;
            self.soft_drop = None;
        } else {
            self.end(Ending::TopOut, events);
        }
    }

    pub(super) fn end(&mut self, ending: Ending, events: &mut Vec<Event>) {
        self.phase = Phase::Over(ending);
        events.push(Event::Ended(ending));
    }
}
