//! Presses of a drop key that were not meant. Each board is guarded apart.

use std::time::Duration;

use super::{KeyPress, Route, Situation, Target, bound};
use crate::input::{Action, Binding, Side};
use crate::named::Named;
use crate::play::Status;

/// A second drop this soon is a key that bounced, or presses that piled up in a stall.
pub const BOUNCE: Duration = Duration::from_millis(40);
/// How long a player may go on dropping before noticing that the match has stopped.
const LATE: Duration = Duration::from_millis(700);

#[derive(Default)]
pub struct DropGuard {
    /// When a drop key was last pressed for each board.
    last_drops: Vec<(Target, Duration)>,
    /// For each side.
    late_until: [Duration; 2],
}

impl DropGuard {
    pub fn unless_bounced(&mut self, route: Route, now: Duration) -> Route {
        let Route::Press(target, Action::HardDrop) = route else { return route };
        let is_too_soon =
            self.last_drops.iter().any(|&(board, at)| board == target && now < at + BOUNCE);
        self.last_drops.retain(|&(board, _)| board != target);
        self.last_drops.push((target, now));
        if is_too_soon { Route::Nowhere } else { route }
    }

    pub fn note_pause(&mut self, now: Duration) {
        self.late_until = [now + LATE; Side::ALL.len()];
    }

    /// Two players drop with Space and Enter, which also press buttons, continue and start, and
    /// either can stop the match under the other's fingers. So a drop key stays dead until it has
    /// been left alone for a moment.
    pub fn is_late(&mut self, press: KeyPress, situation: &Situation) -> bool {
        let Some(Binding { side: Some(side), action: Action::HardDrop }) =
            bound::alone(press, situation)
        else {
            return false;
        };
        let until = &mut self.late_until[side.index()];
        let is_stopped = matches!(situation.status, Status::Paused | Status::Over);
        let is_late = is_stopped && (situation.has_just_ended || situation.now < *until);
        if is_late {
            *until = situation.now + LATE;
        }
        is_late
    }
}
