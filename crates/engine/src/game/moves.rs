//! How the piece in play moves, by the player or by gravity.

use std::time::Duration;

use super::{Game, Phase};
use crate::rules::millis;
use crate::{Event, Falling, Gravity, Locking, Move, Physics, Piece, Points, Rotation, SoftDrop};

// Points for each row dropped.
const SOFT_DROP_POINTS: u64 = 1;
const HARD_DROP_POINTS: u64 = 2;

impl Game {
    /// Makes a move at the present time. A refused move gives `None`, and changes nothing.
    pub fn play(&mut self, action: Move) -> Option<Vec<Event>> {
        let mut events = Vec::new();
        match action {
            Move::HardDrop => self.hard_drop(&mut events)?,
            Move::Hold => self.hold(&mut events)?,
            Move::Undo => self.undo(&mut events)?,
            Move::Redo => self.redo(&mut events)?,
            _ if self.rules.counts_frames() => self.use_button(action)?,
            Move::Press(_) | Move::Release(_) | Move::Take(_) | Move::Leave(_) => return None,
            Move::Left | Move::LeftWall => self.shift(-1, action == Move::LeftWall, &mut events)?,
            Move::Right | Move::RightWall => {
                self.shift(1, action == Move::RightWall, &mut events)?
            }
            Move::Clockwise => self.turn(Rotation::Clockwise, &mut events)?,
            Move::CounterClockwise => self.turn(Rotation::CounterClockwise, &mut events)?,
            Move::HalfTurn => self.turn(Rotation::Half, &mut events)?,
            Move::SoftDrop(speed) => self.start_soft_drop(speed, &mut events)?,
            Move::SoftDropOff => self.stop_soft_drop()?,
        }
        // A move can make a fall or a lock due at once.
        self.run_until(self.clock, &mut events);
        Some(events)
    }
}

#[doc(hidden)]
impl Game {
    pub fn physics(&self, soft_drop: Option<SoftDrop>) -> Physics<'_> {
        let gravity = self.row_time();
        let locking = self.rules.locking;
        let step = match (soft_drop, locking) {
            (None, _) => (self.rules.gravity != Gravity::None).then_some(gravity),
            (Some(SoftDrop::INSTANT), Locking::AtStep { slide_ms }) => Some(millis(slide_ms)),
            (Some(SoftDrop::INSTANT), _) => Some(Duration::ZERO),
            (Some(SoftDrop(rows_per_second)), Locking::AtStep { .. }) => {
                Some(gravity.min(Duration::from_secs(1) / rows_per_second.into()))
            }
            (Some(SoftDrop(factor)), _) => Some(gravity / factor.into()),
        };
        Physics { board: &self.board, locking, spins: self.rules.spins, step }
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

    fn shift(&mut self, right: i32, to_wall: bool, events: &mut Vec<Event>) -> Option<()> {
        let physics = self.physics(self.soft_drop);
        let shifted = self.falling()?.shifted(right, to_wall, physics, self.clock)?;
        self.phase = Phase::Falling(shifted);
        events.push(Event::Shifted);
        Some(())
    }

    fn turn(&mut self, rotation: Rotation, events: &mut Vec<Event>) -> Option<()> {
        if rotation == Rotation::Half && !self.rules.has_half_turn() {
            return None;
        }
        let physics = self.physics(self.soft_drop);
        let turned = self.falling()?.turned(rotation, physics, self.clock)?;
        self.phase = Phase::Falling(turned);
        events.push(Event::Turned);
        Some(())
    }

    fn start_soft_drop(&mut self, speed: SoftDrop, events: &mut Vec<Event>) -> Option<()> {
        if self.next_entry().is_some() {
            self.soft_drop = Some(speed);
            return Some(());
        }
        let falling = self.falling()?;
        self.soft_drop = Some(speed);
        if !falling.is_grounded {
            self.fall(falling);
        } else if !self.rules.hard_drop || matches!(self.rules.locking, Locking::AtStep { .. }) {
            self.lock(falling, None, events);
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

    fn hard_drop(&mut self, events: &mut Vec<Event>) -> Option<()> {
        let falling = self.falling().filter(|_| self.rules.hard_drop)?;
        let landed = self.descend(falling, falling.piece.dropped(&self.board), HARD_DROP_POINTS);
        self.lock(landed, Some(falling.piece.y - landed.piece.y), events);
        Some(())
    }

    fn hold(&mut self, events: &mut Vec<Event>) -> Option<()> {
        if !self.can_hold() {
            return None;
        }
        let outgoing = self.piece()?.kind();
        let incoming = self.held.unwrap_or_else(|| self.dealer.deal());
        self.held = Some(outgoing);
        self.has_held = true;
        events.push(Event::Held);
        self.spawn(incoming, events);
        Some(())
    }
}
