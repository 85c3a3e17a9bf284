//! How the piece in play moves, by the player or by gravity.

use std::time::Duration;

use super::{Game, OnEvent, Phase};
use crate::rules::millis;
use crate::{Event, Falling, Gravity, Locking, Move, Physics, Piece, Points, Rotation, SoftDrop};

// Points for each row dropped.
const SOFT_DROP_POINTS: u64 = 1;
const HARD_DROP_POINTS: u64 = 2;

impl Game {
    /// Makes a move at the present time. A refused move gives `None`, and changes nothing.
    pub fn play(&mut self, action: Move) -> Option<Vec<Event>> {
        let mut events = Vec::new();
        self.play_with(action, &mut |event| events.push(event))?;
        Some(events)
    }

    pub(crate) fn play_with(&mut self, action: Move, on_event: OnEvent) -> Option<()> {
        match action {
            Move::HardDrop => self.hard_drop(on_event)?,
            Move::Hold => self.hold(on_event)?,
            Move::Undo => self.undo(on_event)?,
            Move::Redo => self.redo(on_event)?,
            _ if self.rules.counts_frames() => self.use_button(action)?,
            Move::Press(_) | Move::Release(_) | Move::Take(_) | Move::Leave(_) => return None,
            Move::Left | Move::LeftWall => self.shift(-1, action == Move::LeftWall, on_event)?,
            Move::Right | Move::RightWall => self.shift(1, action == Move::RightWall, on_event)?,
            Move::Clockwise => self.turn(Rotation::Clockwise, on_event)?,
            Move::CounterClockwise => self.turn(Rotation::CounterClockwise, on_event)?,
            Move::HalfTurn => self.turn(Rotation::Half, on_event)?,
            Move::SoftDrop(speed) => self.start_soft_drop(speed, on_event)?,
            Move::SoftDropOff => self.stop_soft_drop()?,
        }
        // A move can make a fall or a lock due at once.
        self.run_until(self.clock, on_event);
        Some(())
    }
}

#[doc(hidden)]
impl Game {
    /// Every deadline asks for it, and needs only a part.
    #[inline(always)]
    pub fn physics(&self, soft_drop: Option<SoftDrop>) -> Physics<'_> {
        let step = match soft_drop {
            Some(speed) => Some(self.soft_drop_step(speed)),
            None if self.rules.gravity == Gravity::None => None,
            None => Some(self.row_time()),
        };
        Physics { board: &self.board, locking: self.rules.locking, spins: self.rules.spins, step }
    }

    fn soft_drop_step(&self, speed: SoftDrop) -> Duration {
        match (speed, self.rules.locking) {
            (SoftDrop::INSTANT, Locking::AtStep { slide_ms }) => millis(slide_ms),
            (SoftDrop::INSTANT, _) => Duration::ZERO,
            (SoftDrop(rows_per_second), Locking::AtStep { .. }) => {
                self.row_time().min(Duration::from_secs(1) / rows_per_second.into())
            }
            (SoftDrop(factor), _) => self.row_time() / factor.into(),
        }
    }

    /// How long a row takes now, with any soft drop.
    pub fn step_time(&self) -> Option<Duration> {
        self.physics(self.soft_drop).step
    }

    pub(super) fn fall(&mut self, falling: Falling) {
        let below = match self.soft_drop {
            Some(SoftDrop::INSTANT) => falling.piece.dropped(&self.board),
            _ => falling.piece.lowered(1),
        };
        let points_per_row = if self.soft_drop.is_some() { SOFT_DROP_POINTS } else { 0 };
        self.phase = Phase::Falling(self.descend(falling, below, points_per_row));
    }

    fn descend(&mut self, falling: Falling, to: Piece, points_per_row: u64) -> Falling {
        let rows = falling.piece.y - to.y;
        if self.rules.scoring == Points::Modern {
            self.tally.score += rows as u64 * points_per_row;
        }
        if rows == 0 { falling } else { falling.fallen(rows, &self.board, self.clock) }
    }

    fn shift(&mut self, right: i32, to_wall: bool, on_event: OnEvent) -> Option<()> {
        let physics = self.physics(self.soft_drop);
        let shifted = self.falling()?.shifted(right, to_wall, physics, self.clock)?;
        self.phase = Phase::Falling(shifted);
        on_event(Event::Shifted);
        Some(())
    }

    fn turn(&mut self, rotation: Rotation, on_event: OnEvent) -> Option<()> {
        if rotation == Rotation::Half && !self.rules.has_half_turn() {
            return None;
        }
        let physics = self.physics(self.soft_drop);
        let turned = self.falling()?.turned(rotation, physics, self.clock)?;
        self.phase = Phase::Falling(turned);
        on_event(Event::Turned);
        Some(())
    }

    fn start_soft_drop(&mut self, speed: SoftDrop, on_event: OnEvent) -> Option<()> {
        if self.next_entry().is_some() {
            self.soft_drop = Some(speed);
            return Some(());
        }
        let falling = self.falling()?;
        self.soft_drop = Some(speed);
        if !falling.is_grounded {
            self.fall(falling);
        } else if !self.rules.hard_drop || matches!(self.rules.locking, Locking::AtStep { .. }) {
            self.lock(falling, None, on_event);
        }
        Some(())
    }

    fn stop_soft_drop(&mut self) -> Option<()> {
        let is_in_turn = self.falling().is_some() || self.next_entry().is_some();
        if !is_in_turn || self.soft_drop.is_none() {
            return None;
        }
        self.soft_drop = None;
        Some(())
    }

    fn hard_drop(&mut self, on_event: OnEvent) -> Option<()> {
        let falling = self.falling().filter(|_| self.rules.hard_drop)?;
        let landed = self.descend(falling, falling.piece.dropped(&self.board), HARD_DROP_POINTS);
        self.lock(landed, Some(falling.piece.y - landed.piece.y), on_event);
        Some(())
    }

    fn hold(&mut self, on_event: OnEvent) -> Option<()> {
        if !self.can_hold() {
            return None;
        }
        let outgoing = self.piece()?.kind();
        let incoming = self.held.unwrap_or_else(|| self.dealer.deal());
        self.held = Some(outgoing);
        self.has_held = true;
        on_event(Event::Held);
        self.spawn(incoming, on_event);
        Some(())
    }
}
