//! A small game on which to try out the handling. Nothing of it is kept.

use std::time::Duration;

use super::run::Run;
use crate::engine::{Area, Game, Mode, Setup};
use crate::input::{Action, Handling};
use crate::store::record::{Header, Origin, Recorder, SeedSource};

pub struct Trial {
    run: Run,
    started: Duration,
}

impl Trial {
    pub fn new(handling: Handling, now: Duration) -> Self {
        let setup = Setup::new(Mode::Practice, super::fresh_seed()).with_area(Area::SHALLOW);
        let header = Header::new(setup, SeedSource::Random, Origin::Player, "");
        Self { run: Run::new(Recorder::new(header), handling), started: now }
    }

    pub fn game(&self) -> &Game {
        self.run.game()
    }

    pub fn deadline(&self) -> Option<Duration> {
        Some(self.started + self.run.deadline()?)
    }

    /// It starts afresh at a top-out.
    pub fn tick(&mut self, handling: Handling, now: Duration) {
        if self.game().is_stuck() {
            *self = Self::new(handling, now);
        }
        self.run.handling = handling;
        self.run.advance_to(now.saturating_sub(self.started));
        self.run.take_events();
        self.run.recorder_mut().take_text();
    }

    pub fn steer(&mut self, action: Action, down: bool) {
        if down { self.run.press(action) } else { self.run.release(action) }
    }

    pub fn release_all(&mut self) {
        self.run.release_all();
    }
}
