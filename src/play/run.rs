//! A game with a player's hands on it: presses and releases in, timed moves out.

use std::time::Duration;

use crate::engine::{Event, Game, Move, SoftDrop, next_whole_ms};
use crate::input::{Action, AutoShift, Direction, Handling};
use crate::store::record::Recorder;

/// Moves are made on whole milliseconds of the game's clock.
pub struct Run {
    recorder: Recorder,
    handling: Handling,
    shift: AutoShift,
    events: Vec<Event>,
}

impl Run {
    pub fn new(recorder: Recorder, handling: Handling) -> Self {
        Self { recorder, handling, shift: AutoShift::default(), events: Vec::new() }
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
            self.events.extend(self.recorder.advance_to(due));
            if let Some(direction) = self.shift.take_due(self.game().clock(), self.handling) {
                self.play(step(direction));
            }
        }
        self.events.extend(self.recorder.advance_to(time));
    }

    pub fn press(&mut self, action: Action) {
        if let Some(direction) = direction_of(action) {
            self.shift.press(direction, self.game().clock(), self.handling);
            return self.play(step(direction));
        }
        match action {
            Action::Clockwise => self.play(Move::Clockwise),
            Action::CounterClockwise => self.play(Move::CounterClockwise),
            Action::SoftDrop => self.play(Move::SoftDrop(SoftDrop::USUAL)),
            Action::HardDrop => self.play(Move::HardDrop),
            _ => {}
        }
    }

    pub fn release(&mut self, action: Action) {
        if let Some(direction) = direction_of(action) {
            self.shift.release(direction, self.game().clock(), self.handling);
        } else if action == Action::SoftDrop {
            self.play(Move::SoftDropOff);
        }
    }

    pub fn release_all(&mut self) {
        self.shift = AutoShift::default();
        self.release(Action::SoftDrop);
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

fn step(direction: Direction) -> Move {
    match direction {
        Direction::Left => Move::Left,
        Direction::Right => Move::Right,
    }
}
