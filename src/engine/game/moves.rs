//! How the piece in play moves, by the player's hand or by gravity.

use super::*;
use crate::engine::Move;

impl Game {
    /// Makes a move at the present time. A refused move gives `None`, and changes nothing.
    pub fn play(&mut self, action: Move) -> Option<Vec<Event>> {
        let mut events = Vec::new();
        match action {
            Move::Left | Move::Right => {
                let right = if action == Move::Left { -1 } else { 1 };
                self.steer(self.piece()?.moved(&self.board, right, 0)?, None, false)?;
            }
            Move::LeftWall | Move::RightWall => {
                let right = if action == Move::LeftWall { -1 } else { 1 };
                let piece = self.piece()?.moved(&self.board, right, 0)?;
                self.steer(piece.slid(&self.board, right, 0), None, false)?;
            }
            Move::Clockwise | Move::CounterClockwise => {
                let turn = self.piece()?.turned(&self.board, action == Move::Clockwise)?;
                self.steer(turn.piece, turn.spin, turn.lifts)?;
                events.push(Event::Turned);
            }
            Move::SoftDrop(speed) => {
                let falling = self.falling()?;
                self.soft_drop = Some(speed);
                if !falling.is_grounded {
                    self.fall(falling);
                } else if self.setup.mode.locking() == Locking::AtStep {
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
            Move::Undo | Move::Redo => self.retrace(action == Move::Undo, &mut events)?,
        }
        // A move can make a fall or a lock due at once.
        self.run_until(self.clock, &mut events);
        Some(events)
    }

    /// How long the next step down takes. With no gravity, only a soft drop has steps.
    pub(super) fn step_interval(&self) -> Option<Duration> {
        let (gravity, locking) = (self.tally.gravity(), self.setup.mode.locking());
        let Some(SoftDrop(factor)) = self.soft_drop else {
            return (locking != Locking::ByHand).then_some(gravity);
        };
        let faster = |interval: Duration| interval.checked_div(factor.into());
        Some(match locking {
            // After an instant drop, one usual step is left in which to slide.
            Locking::AtStep => {
                gravity.min(faster(Duration::from_secs(1)).unwrap_or(Duration::from_millis(50)))
            }
            _ => faster(gravity).unwrap_or_default(),
        })
    }

    pub(super) fn fall(&mut self, falling: Falling) {
        let below = match self.soft_drop {
            Some(SoftDrop::INSTANT) => falling.piece.dropped(&self.board),
            _ => Piece::lowered(falling.piece),
        };
        self.phase = Phase::Falling(self.descend(falling, below, self.soft_drop.is_some().into()));
    }

    fn descend(&mut self, falling: Falling, to: Piece, points_a_row: u64) -> Falling {
        let rows = (falling.piece.y - to.y) as u64;
        self.tally.count_drop(rows * points_a_row);
        if rows == 0 { falling } else { falling.fallen(to, &self.board, self.clock) }
    }

    fn steer(&mut self, piece: Piece, spin: Option<Spin>, lifts: bool) -> Option<()> {
        let (mut falling, locking) = (self.falling()?, self.setup.mode.locking());
        if lifts && locking == Locking::AfterDelay && !falling.has_restarts() {
            return None;
        }
        if let Some(interval) = self.step_interval().filter(|_| falling.is_grounded) {
            falling.skip_blocked_steps(interval, self.clock);
        }
        self.phase = Phase::Falling(falling.steered(piece, spin, lifts, &self.board, self.clock));
        Some(())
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
