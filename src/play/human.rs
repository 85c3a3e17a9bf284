//! The controller of a player's seat: presses and releases in, moves out.

use std::time::Duration;

use crate::engine::{Game, Move, next_whole_ms};
use crate::input::{Action, AutoShift, Direction, Handling};

/// A hard drop this soon after an automatic lock was meant for the piece that locked.
const HARD_DROP_GUARD: Duration = Duration::from_millis(100);

/// All its times are on the game's clock.
pub struct Human {
    handling: Handling,
    shift: AutoShift,
    ignores_drop_until: Duration,
}

impl Human {
    pub fn new(handling: Handling) -> Self {
        Self { handling, shift: AutoShift::default(), ignores_drop_until: Duration::ZERO }
    }

    pub fn set_handling(&mut self, handling: Handling) {
        self.handling = handling;
    }

    /// It acts at each repeat, and whenever the game changes, which may free a held direction.
    pub fn deadline(&self, game: &Game) -> Option<Duration> {
        let next_change = game.deadline().map(next_whole_ms);
        [next_change, self.shift.deadline()].into_iter().flatten().min()
    }

    /// The moves that are due now. `has_locked` says that the piece has just locked by itself.
    pub fn act(&mut self, game: &Game, has_locked: bool) -> Vec<Move> {
        if has_locked {
            self.ignores_drop_until = game.clock() + HARD_DROP_GUARD;
        }
        Vec::from_iter(self.shift.take_due(game.clock(), self.handling))
    }

    pub fn press(&mut self, action: Action, game: &Game) -> Vec<Move> {
        self.charge(action, Duration::ZERO, game);
        let mut moves = Vec::new();
        let is_ignored = action == Action::HardDrop && game.clock() < self.ignores_drop_until;
        if !is_ignored {
            moves.extend(action.to_move(self.handling.soft_drop_speed));
        }
        moves.extend(self.shift.take_due(game.clock(), self.handling));
        moves
    }

    /// Starts a direction's repeat delay, of which `head_start` passes before the clock moves.
    pub fn charge(&mut self, action: Action, head_start: Duration, game: &Game) {
        if let Some(direction) = direction_of(action) {
            let delay = self.handling.delay().saturating_sub(head_start);
            self.shift.press(direction, game.clock() + delay);
        }
    }

    pub fn release(&mut self, action: Action, game: &Game) -> Vec<Move> {
        if let Some(direction) = direction_of(action) {
            self.shift.release(direction, game.clock() + self.handling.delay());
        }
        if action == Action::SoftDrop { vec![Move::SoftDropOff] } else { Vec::new() }
    }

    pub fn release_all(&mut self) -> Vec<Move> {
        self.shift = AutoShift::default();
        vec![Move::SoftDropOff]
    }
}

fn direction_of(action: Action) -> Option<Direction> {
    match action {
        Action::Left => Some(Direction::Left),
        Action::Right => Some(Direction::Right),
        _ => None,
    }
}
