//! What follows when a piece locks.

use super::{Game, OnEvent, Phase};
use crate::tally::Locked;
use crate::{
    Ending, Event, Falling, Goal, KeySet, Lock, Locking, Piece, Turning, Visibility, finesse,
};

impl Game {
    /// `hard_drop` is the rows that the piece was dropped by, if it was.
    pub(super) fn lock(&mut self, falling: Falling, hard_drop: Option<i32>, on_event: OnEvent) {
        let Falling { piece, spin, .. } = falling;
        // Only a piece of Console can be over the stack.
        if !self.board.fits(piece) {
            self.misfit = Some(piece);
            return self.top_out(on_event);
        }
        let (speed_before, level_before) = (self.speed(), self.level_step());
        let keys = if falling.has_half_turned && self.rules.half_turn_is_one_press() {
            KeySet::WithHalfTurn
        } else {
            KeySet::Usual
        };
        let had_clear_way =
            self.rules.has_finesse() && finesse::has_clear_way(piece, &self.board, keys);
        let cleared = self.board.place(piece);
        self.tally.garbage_cleared += cleared.iter().filter(|row| row.has_garbage()).count() as u32;
        let rows: Vec<_> = cleared.iter().map(|row| row.y).collect();
        let emptied = self.board.height() == 0;
        let drops = self.frame_piece.take().map_or(0, |piece| piece.drops);
        let locked =
            Locked { rows: rows.len(), spin, emptied, drops, speed: speed_before, at: self.clock };
        let earned = self.tally.count_lock(&self.rules, locked);
        self.fill_outline(piece, spin.is_some(), &rows);
        let cancelled = self.garbage.cancel(earned.attack);
        on_event(Event::Locked(Lock {
            at: self.clock,
            piece,
            rows: rows.clone(),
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
        let returned = self.garbage.backfire(earned.attack - cancelled);
        if returned > 0 {
            self.receive(returned);
            on_event(Event::Attacked(returned));
        }
        self.has_held = false;
        if let Locking::AtStep { .. } = self.rules.locking {
            // With no lock delay, a soft drop that carried over would lock the next piece too.
            self.soft_drop = None;
        }

        if self.has_reached_goal(piece) {
            self.end(Ending::Won, on_event);
            return;
        }
        if self.speed() > speed_before || self.level_step() > level_before {
            on_event(Event::SpeedRose);
        }
        if self.has_passed_stage() {
            on_event(Event::StagePassed);
            if self.goal() == Some(&Goal::LastStage) {
                return self.pause_for_new_board(true);
            }
            self.tally.enter_next_stage();
        }
        let tops_out = self.tops_out(piece, !cleared.is_empty());
        if tops_out && cleared.is_empty() {
            self.misfit = Some(piece);
        }
        let risen = if tops_out { 0 } else { self.raise_garbage(!cleared.is_empty(), on_event) };
        let next = if tops_out || self.board.overflows() { None } else { self.next_piece() };
        if self.rules.stack == Visibility::Fading {
            self.recent.add(piece, &rows, risen, self.clock);
        }
        self.add_to_history(piece, cleared, risen, next);
        self.begin_turn(next, self.entry_after(piece, !rows.is_empty()), on_event);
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
            Turning::Console | Turning::Arcade => false,
        }
    }

    pub(super) fn end(&mut self, ending: Ending, on_event: OnEvent) {
        self.phase = Phase::Over(ending);
        on_event(Event::Ended(ending));
    }
}
