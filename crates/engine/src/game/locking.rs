//! From one piece's lock to the next one's spawn.

use std::time::Duration;

use super::{Game, Phase};
use crate::mode::{Goal, Locking};
use crate::{Board, Ending, Event, Falling, Kind, Lock, Piece, finesse};

const BANNER_TIME: Duration = Duration::from_millis(1500);

impl Game {
    /// `hard_drop` is the rows that the piece was dropped by, if it was.
    pub(super) fn lock(
        &mut self,
        falling: Falling,
        hard_drop: Option<i32>,
        events: &mut Vec<Event>,
    ) {
        let Falling { piece, spin, .. } = falling;
        let speed_before = self.tally.speed();
        let had_clear_way = finesse::has_clear_way(piece, &self.board);
        let cleared = self.board.place(piece);
        let rows: Vec<_> = cleared.iter().map(|row| row.y).collect();
        let emptied = self.board.height() == 0;
        let earned = self.tally.count_lock(rows.len(), spin, emptied, self.clock);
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
            had_clear_way,
        }));
        self.has_held = false;
        if self.setup.mode.spec().locking == Locking::AtStep {
            // With no lock delay, a soft drop that carried over would lock the next piece too.
            self.soft_drop = None;
        }

        if self.has_done_task(piece) || self.tally.has_reached_goal(self.garbage_left()) {
            self.end(Ending::Won, events);
            return;
        }
        if self.tally.speed() > speed_before {
            events.push(Event::SpeedRose);
        }
        if self.tally.has_passed_stage() {
            events.push(Event::StagePassed);
            if self.setup.mode.spec().goal == Goal::LastStage {
                self.phase = Phase::Banner { until: self.clock.saturating_add(BANNER_TIME) };
                return;
            }
            self.tally.enter_next_stage();
        }
        let tops_out = self.rules().tops_out(piece, &self.board);
        if tops_out && cleared.is_empty() {
            self.misfit = Some(piece);
        }
        if !tops_out {
            self.raise_garbage(!cleared.is_empty(), events);
        }
        let next = if tops_out || self.board.overflows() { None } else { self.next_piece() };
        self.add_to_history(piece, cleared, next);
        self.begin_turn(next, events);
    }

    pub(super) fn start_next_stage(&mut self, events: &mut Vec<Event>) {
        self.board = Board::new(self.setup.area);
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
        match Piece::entering(self.setup.rule_set(), kind, &self.board) {
            Some(piece) => {
                self.misfit = None;
                self.phase = Phase::Falling(Falling::new(piece, &self.board, self.clock))
            }
            None => {
                self.misfit = Some(Piece::spawn(self.setup.rule_set(), kind, self.setup.area));
                self.top_out(events);
            }
        }
    }

    fn top_out(&mut self, events: &mut Vec<Event>) {
        if self.setup.mode.spec().has_undo {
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
