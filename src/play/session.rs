//! The state machine: idle, playing, paused, over.

use std::time::Duration;

use super::run::Run;
use crate::engine::{Event, Game, Setup};
use crate::input::{Action, Handling};

/// Waking this late means that the player has not been seeing the game.
const STALL: Duration = Duration::from_secs(1);
/// Keys that were meant for the last piece must not dismiss the result.
const RESULT_GUARD: Duration = Duration::from_millis(700);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Idle,
    Playing,
    Paused,
    Over,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Clock {
    /// It read `reading` at the time `since`.
    Running {
        since: Duration,
        reading: Duration,
    },
    /// Still for as long as a menu is open.
    Held,
    Paused,
    Stopped {
        since: Duration,
    },
}

struct Current {
    run: Run,
    clock: Clock,
}

#[derive(Default)]
pub struct Session {
    now: Duration,
    current: Option<Current>,
}

impl Session {
    pub fn status(&self) -> Status {
        match self.current.as_ref().map(|current| current.clock) {
            None => Status::Idle,
            Some(Clock::Running { .. } | Clock::Held) => Status::Playing,
            Some(Clock::Paused) => Status::Paused,
            Some(Clock::Stopped { .. }) => Status::Over,
        }
    }

    pub fn is_in_progress(&self) -> bool {
        matches!(self.status(), Status::Playing | Status::Paused)
    }

    pub fn has_just_ended(&self) -> bool {
        self.current.as_ref().is_some_and(
            |current| matches!(current.clock, Clock::Stopped { since } if self.now < since + RESULT_GUARD),
        )
    }

    pub fn game(&self) -> Option<&Game> {
        self.current.as_ref().map(|current| current.run.game())
    }

    pub fn now(&self) -> Duration {
        self.now
    }

    /// Brings the game up to `now`, which is read from any monotonic clock.
    pub fn tick(&mut self, now: Duration) {
        let stalled = self.deadline().filter(|&due| now > due + STALL);
        self.now = self.now.max(now);
        let until = stalled.map_or(self.now, |due| due.saturating_sub(Duration::from_millis(1)));
        self.steer(|run, since, reading| run.advance_to(reading + until.saturating_sub(since)));
        if stalled.is_some() {
            self.pause();
        }
    }

    /// When `tick` next has something to do.
    pub fn deadline(&self) -> Option<Duration> {
        let current = self.current.as_ref()?;
        let Clock::Running { since, reading } = current.clock else { return None };
        Some(since + current.run.deadline()?.saturating_sub(reading))
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        self.current.as_mut().map(|current| current.run.take_events()).unwrap_or_default()
    }

    pub fn start(&mut self, setup: Setup) {
        let run = Run::new(Game::new(setup), Handling::STANDARD);
        self.current = Some(Current { run, clock: Clock::Paused });
        self.resume();
    }

    pub fn pause(&mut self) {
        self.stop_clock(Clock::Paused);
    }

    pub fn resume(&mut self) {
        self.run_clock(Clock::Paused);
    }

    pub fn set_menu_open(&mut self, open: bool) {
        if open { self.stop_clock(Clock::Held) } else { self.run_clock(Clock::Held) }
    }

    pub fn end(&mut self) {
        if let Some(current) = &mut self.current {
            current.run.abandon();
            current.clock = Clock::Stopped { since: self.now };
        }
    }

    /// Goes back to the empty board, if the game is over.
    pub fn dismiss_result(&mut self) {
        if self.status() == Status::Over {
            self.current = None;
        }
    }

    pub fn press(&mut self, action: Action) {
        self.steer(|run, _, _| run.press(action));
    }

    pub fn release(&mut self, action: Action) {
        self.steer(|run, _, _| run.release(action));
    }

    /// Does something to a running game, which may end it.
    fn steer(&mut self, change: impl FnOnce(&mut Run, Duration, Duration)) {
        let Some(current) = &mut self.current else { return };
        let Clock::Running { since, reading } = current.clock else { return };
        change(&mut current.run, since, reading);
        if current.run.game().ending().is_some() {
            current.clock = Clock::Stopped { since: self.now };
        }
    }

    fn stop_clock(&mut self, state: Clock) {
        if self.status() == Status::Playing
            && let Some(current) = &mut self.current
        {
            current.run.release_all();
            current.clock = state;
        }
    }

    fn run_clock(&mut self, from: Clock) {
        if let Some(current) = self.current.as_mut().filter(|current| current.clock == from) {
            current.clock = Clock::Running { since: self.now, reading: current.run.game().clock() };
        }
    }
}
