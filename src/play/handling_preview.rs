//! A small game on which to try out the handling. Nothing of it is kept.

use std::time::Duration;

use super::runner::Runner;
use super::seed::random_seed;
use crate::engine::{Area, Game, Mode, Seat, Setup};
use crate::input::{Action, Handling};
use crate::store::Options;
use crate::store::record::{Header, Origin, Recorder, SeedSource};

pub struct HandlingPreview {
    runner: Runner,
    started_at: Duration,
}

impl HandlingPreview {
    pub fn new(handling: Handling, now: Duration) -> Self {
        let setup = Setup::new(Mode::Practice, random_seed()).with_area(Area::SHALLOW);
        let header = Header::new(setup, SeedSource::Random, Origin::Player, "");
        let options = Options { handling, ..Options::default() };
        Self { runner: Runner::for_humans(Recorder::new(header), &options), started_at: now }
    }

    pub fn game(&self) -> &Game {
        self.runner.state().first()
    }

    pub fn deadline(&self) -> Option<Duration> {
        Some(self.started_at + self.runner.deadline()?)
    }

    /// It starts afresh at a top-out.
    pub fn advance_to(&mut self, now: Duration, handling: Handling) {
        if self.game().is_stuck() {
            *self = Self::new(handling, now);
        }
        self.runner.set_handling(Seat::FIRST, handling);
        self.runner.advance_to(now.saturating_sub(self.started_at));
        // Nobody reads these, and they would pile up.
        self.runner.take_events();
        self.runner.recorder.take_lines();
    }

    pub fn press(&mut self, action: Action) {
        self.runner.press(Seat::FIRST, action);
    }

    pub fn release(&mut self, action: Action) {
        self.runner.release(Seat::FIRST, action);
    }

    pub fn release_all(&mut self) {
        self.runner.release_all();
    }
}
