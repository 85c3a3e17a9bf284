//! The controller of a player's seat: presses and releases in, moves out.

use std::time::Duration;

use crate::engine::{Game, Move, next_whole_ms};
use crate::input::{Action, AutoShift, Direction, Handling};

/// A hard drop this soon after an automatic lock was meant for the piece that locked.
const HARD_DROP_GUARD: Duration = Duration::from_millis(100);

/// The shortest interval at which a direction can repeat.
const ONE_MS: Duration = Duration::from_millis(1);

/// All its times are on the game's clock.
pub struct Human {
    handling: Handling,
    shift: AutoShift,
    /// Soft drop was pressed while the clock stood still, and starts as soon as it moves.
    is_soft_drop_charged: bool,
    /// The direction that was pressed while the clock stood still, until it first acts.
    charged_direction: Option<Direction>,
    ignores_drop_until: Duration,
}

impl Human {
    pub fn new(handling: Handling) -> Self {
        Self {
            handling,
            shift: AutoShift::default(),
            is_soft_drop_charged: false,
            charged_direction: None,
            ignores_drop_until: Duration::ZERO,
        }
    }

    pub fn set_handling(&mut self, handling: Handling) {
        self.handling = handling;
    }

    /// It acts at each repeat, and whenever the game changes, which may free a held direction.
    pub fn deadline(&self, game: &Game) -> Option<Duration> {
        if self.is_soft_drop_charged {
            return Some(game.clock());
        }
        let next_change = game.deadline().map(next_whole_ms);
        [next_change, self.shift.deadline()].into_iter().flatten().min()
    }

    /// The move that is due now. `has_locked` says that the piece has just locked by itself.
    pub fn act(&mut self, game: &Game, has_locked: bool) -> Option<Move> {
        if has_locked {
            self.ignores_drop_until = game.clock() + HARD_DROP_GUARD;
        }
        if self.is_soft_drop_charged {
            self.is_soft_drop_charged = false;
            return Some(Move::SoftDrop(self.handling.soft_drop_speed));
        }
        let mut interval = self.handling.interval();
        if interval.is_zero() && would_jump_a_gap(game, self.shift.direction()?) {
            interval = ONE_MS;
        }
        self.shift.take_due(game.clock(), interval)
    }

    pub fn press(&mut self, action: Action, game: &Game) -> Option<Move> {
        if let Some(direction) = direction_of(action) {
            self.shift.press(direction, game.clock() + self.handling.delay());
        }
        self.tap(action, game)
    }

    /// The move of a press, which never repeats.
    pub fn tap(&self, action: Action, game: &Game) -> Option<Move> {
        if action == Action::HardDrop && game.clock() < self.ignores_drop_until {
            return None;
        }
        action.to_move(self.handling.soft_drop_speed)
    }

    /// Holds a key down `head_start` before the clock moves. Only a direction or soft drop counts.
    pub fn charge(&mut self, action: Action, head_start: Duration, game: &Game) {
        if let Some(direction) = direction_of(action) {
            let delay = self.handling.delay().saturating_sub(head_start);
            self.shift.press(direction, game.clock() + delay);
            self.charged_direction = Some(direction);
        } else if action == Action::SoftDrop {
            self.is_soft_drop_charged = true;
        }
    }

    /// Whether this is the first move of a charged direction, at which its press counts.
    pub fn spends_charge(&mut self, made: Move) -> bool {
        let is_its_move =
            |charged: &mut _| Action::of_move(made).and_then(direction_of) == Some(*charged);
        self.charged_direction.take_if(is_its_move).is_some()
    }

    pub fn release(&mut self, action: Action, game: &Game) -> Option<Move> {
        if let Some(direction) = direction_of(action) {
            self.charged_direction.take_if(|charged| *charged == direction);
            self.shift.release(direction, game.clock() + self.handling.delay());
        } else if action == Action::SoftDrop {
            self.is_soft_drop_charged = false;
            return Some(Move::SoftDropOff);
        }
        None
    }

    pub fn release_all(&mut self, game: &Game) -> Option<Move> {
        self.shift = AutoShift::default();
        self.charged_direction = None;
        self.release(Action::SoftDrop, game)
    }
}

/// Whether a move to the wall would pass over a place into which the piece, moved a column each
/// millisecond, would fall.
fn would_jump_a_gap(game: &Game, direction: Direction) -> bool {
    let Some(mut piece) = game.piece() else { return false };
    if game.step_time().is_none_or(|step| step > ONE_MS) {
        return false;
    }
    while let Some(further) = piece.moved(game.board(), direction.sign(), 0) {
        if piece.moved(game.board(), 0, -1).is_some() {
            return true;
        }
        piece = further;
    }
    false
}

fn direction_of(action: Action) -> Option<Direction> {
    match action {
        Action::Left => Some(Direction::Left),
        Action::Right => Some(Direction::Right),
        _ => None,
    }
}
