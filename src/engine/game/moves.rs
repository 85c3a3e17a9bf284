//! How the piece in play moves, by the player's hand or by gravity.

use std::time::Duration;

use super::{Game, Phase};
use crate::engine::mode::Locking;
use crate::engine::{Event, Falling, Move, Physics, Piece, SoftDrop};

/// With no lock delay, an instant drop still leaves this long in which to slide.
const LAST_SLIDE: Duration = Duration::from_millis(50);

impl Game {
    /// Makes a move at the present time. A refused move gives `None`, and changes nothing.
    pub fn play(&mut self, action: Move) -> Option<Vec<Event>> {
        let mut events = Vec::new();
        let physics = self.physics(self.soft_drop);
        match action {
            Move::Left | Move::Right | Move::LeftWall | Move::RightWall => {
                let right = if matches!(action, Move::Left | Move::LeftWall) { -1 } else { 1 };
                let to_wall = matches!(action, Move::LeftWall | Move::RightWall);
                self.phase =
                    Phase::Falling(self.falling()?.shifted(right, to_wall, physics, self.clock)?);
            }
            Move::Clockwise | Move::CounterClockwise => {
                self.phase = Phase::Falling(self.falling()?.turned(
                    action == Move::Clockwise,
                    physics,
                    self.clock,
                )?);
                events.push(Event::Turned);
            }
            Move::SoftDrop(speed) => {
                let falling = self.falling()?;
                self.soft_drop = Some(speed);
                if !falling.is_grounded {
                    self.fall(falling);
                } else if self.setup.mode.spec().locking == Locking::AtStep {
                    self.lock(falling, &mut events);
                }
            }
            Move::SoftDropOff => _ = self.falling().and_then(|_| self.soft_drop.take())?,
            Move::HardDrop => {
                let falling = self.falling()?;
                let landed = self.descend(falling, falling.piece.dropped(&self.board), 2);
                self.lock(landed, &mut events);
            }
            Move::Hold => self.hold(&mut events)?,
            Move::Undo => self.undo(&mut events)?,
            Move::Redo => self.redo(&mut events)?,
        }
        // A move can make a fall or a lock due at once.
        self.run_until(self.clock, &mut events);
        Some(events)
    }

    pub(crate) fn physics(&self, soft_drop: Option<SoftDrop>) -> Physics<'_> {
        let (gravity, locking) = (self.tally.gravity(), self.setup.mode.spec().locking);
        let step = match (soft_drop, locking) {
            (None, Locking::ByHand) => None,
            (None, _) => Some(gravity),
            (Some(SoftDrop::INSTANT), Locking::AtStep) => Some(LAST_SLIDE),
            (Some(SoftDrop::INSTANT), _) => Some(Duration::ZERO),
            (Some(SoftDrop(rate)), Locking::AtStep) => {
                Some(gravity.min(Duration::from_secs(1) / rate.into()))
            }
            (Some(SoftDrop(factor)), _) => Some(gravity / factor.into()),
        };
        Physics { board: &self.board, locking, step }
    }

    pub(super) fn fall(&mut self, falling: Falling) {
        let below = match self.soft_drop {
            Some(SoftDrop::INSTANT) => falling.piece.dropped(&self.board),
            _ => falling.piece.lowered(1),
        };
        self.phase = Phase::Falling(self.descend(falling, below, self.soft_drop.is_some().into()));
    }

    fn descend(&mut self, falling: Falling, to: Piece, points_a_row: u64) -> Falling {
        let rows = falling.piece.y - to.y;
        self.tally.count_drop(rows as u64 * points_a_row);
        if rows == 0 { falling } else { falling.fallen(rows, &self.board, self.clock) }
    }

    fn hold(&mut self, events: &mut Vec<Event>) -> Option<()> {
        let outgoing = self.piece().filter(|_| self.can_hold())?.kind();
        let incoming = self.held.replace(outgoing).unwrap_or_else(|| self.dealer.deal());
        self.has_held = true;
        events.push(Event::Held);
        self.spawn(incoming, events);
        Some(())
    }
}
