//! A game with a player's hands on it: presses and releases in, timed moves out.

use std::time::Duration;

use crate::engine::{Event, Game, Move, next_whole_ms};
use crate::input::{Action, AutoShift, Direction, Handling};
use crate::store::record::Recorder;

/// A hard drop this soon after an automatic lock was meant for the piece that locked.
const HARD_DROP_GUARD: Duration = Duration::from_millis(100);

/// Moves are made on whole milliseconds of the game's clock.
pub struct Run {
    recorder: Recorder,
    pub handling: Handling,
    shift: AutoShift,
    guarded_until: Duration,
    events: Vec<Event>,
}

impl Run {
    pub fn new(recorder: Recorder, handling: Handling) -> Self {
        Self {
            recorder,
            handling,
            shift: AutoShift::default(),
            guarded_until: Duration::ZERO,
            events: Vec::new(),
        }
    }

    pub fn game(&self) -> &Game {
        self.recorder.game()
    }

    pub fn recorder(&self) -> &Recorder {
        &self.recorder
    }

    pub fn recorder_mut(&mut self) -> &mut Recorder {
        &mut self.recorder
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    /// When the game or a held key next does something, on the game's clock.
    pub fn deadline(&self) -> Option<Duration> {
        if self.game().ending().is_some() {
            return None;
        }
        self.game().deadline().map(next_whole_ms).into_iter().chain(self.shift.deadline()).min()
    }

    /// Stops at every deadline on the way, so the frame rate makes no difference.
    pub fn advance_to(&mut self, time: Duration) {
        while let Some(due) = self.deadline().filter(|&due| due <= time) {
            let events = self.recorder.advance_to(due);
            if events.iter().any(|event| matches!(event, Event::Locked(_))) {
                self.guarded_until = due + HARD_DROP_GUARD;
            }
            self.events.extend(events);
            self.repeat_if_due();
        }
        self.events.extend(self.recorder.advance_to(time));
    }

    pub fn press(&mut self, action: Action) {
        self.charge(action, Duration::ZERO);
        let is_guarded = action == Action::HardDrop && self.game().clock() < self.guarded_until;
        if let Some(action) = action.to_move(self.handling.soft_drop_speed).filter(|_| !is_guarded)
        {
            self.play(action);
        }
        self.repeat_if_due();
    }

    /// Starts a direction's repeat delay, of which `head_start` passes before the clock moves.
    pub fn charge(&mut self, action: Action, head_start: Duration) {
        if let Some(direction) = direction_of(action) {
            self.shift.press(
                direction,
                self.game().clock() + self.handling.delay().saturating_sub(head_start),
            );
        }
    }

    pub fn release(&mut self, action: Action) {
        if let Some(direction) = direction_of(action) {
            self.shift.release(direction, self.game().clock() + self.handling.delay());
        } else if action == Action::SoftDrop {
            self.play(Move::SoftDropOff);
        }
    }

    pub fn release_all(&mut self) {
        self.shift = AutoShift::default();
        self.release(Action::SoftDrop);
    }

    fn repeat_if_due(&mut self) {
        if let Some(repeat) = self.shift.take_due(self.game().clock(), self.handling) {
            self.play(repeat);
        }
    }

    fn play(&mut self, action: Move) {
        self.events.extend(self.recorder.play(action).into_iter().flatten());
    }
}

fn direction_of(action: Action) -> Option<Direction> {
    match action {
        Action::Left => Some(Direction::Left),
        Action::Right => Some(Direction::Right),
        _ => None,
    }
}
