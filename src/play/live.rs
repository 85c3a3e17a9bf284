//! The player's own game, against the time of day.

use std::time::Duration;

use super::Status;
use super::run::Run;
use crate::engine::Game;
use crate::input::Action;

/// Waking this late means that the player has not been seeing the game.
const STALL: Duration = Duration::from_secs(1);
/// Keys that were meant for the last piece must not dismiss the result.
const RESULT_GUARD: Duration = Duration::from_millis(700);

/// A timed mode shows tenths of a second.
const CLOCK_FRAME_MS: u64 = 100;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Clock {
    /// It read `reading` at the time `since`, which lies ahead during a countdown.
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

pub struct Live {
    pub run: Run,
    clock: Clock,
}

impl Live {
    /// It starts out paused.
    pub fn new(run: Run) -> Self {
        Self { run, clock: Clock::Paused }
    }

    pub fn game(&self) -> &Game {
        self.run.game()
    }

    pub fn status(&self) -> Status {
        match self.clock {
            Clock::Running { .. } | Clock::Held => Status::Playing,
            Clock::Paused => Status::Paused,
            Clock::Stopped { .. } => Status::Over,
        }
    }

    pub fn has_just_ended(&self, now: Duration) -> bool {
        matches!(self.clock, Clock::Stopped { since } if now < since + RESULT_GUARD)
    }

    /// What is left of the countdown.
    fn countdown(&self, now: Duration) -> Option<Duration> {
        let Clock::Running { since, .. } = self.clock else { return None };
        (since > now).then(|| since - now)
    }

    /// The whole seconds that the countdown shows.
    pub fn count(&self, now: Duration) -> Option<u64> {
        Some((self.countdown(now)? - Duration::from_nanos(1)).as_secs() + 1)
    }

    /// When the game, the countdown or a running clock next changes.
    pub fn deadline(&self, now: Duration) -> Option<Duration> {
        if let Some((left, count)) = self.countdown(now).zip(self.count(now)) {
            return Some(now + left - Duration::from_secs(count - 1));
        }
        let frames = self.game().clock().as_millis() as u64 / CLOCK_FRAME_MS;
        let clock = self.is_timed().then(|| Duration::from_millis((frames + 1) * CLOCK_FRAME_MS));
        self.time_of(self.run.deadline().into_iter().chain(clock).min())
    }

    fn time_of(&self, on_game_clock: Option<Duration>) -> Option<Duration> {
        let Clock::Running { since, reading } = self.clock else { return None };
        Some(since + on_game_clock?.saturating_sub(reading))
    }

    fn is_timed(&self) -> bool {
        self.game().setup().mode.spec().is_timed
    }

    pub fn tick(&mut self, now: Duration) {
        let Clock::Running { since, reading } = self.clock else { return };
        if now < since {
            return;
        }
        let stalled = self.time_of(self.run.deadline()).filter(|&due| now > due + STALL);
        let until = stalled.map_or(now, |due| due.saturating_sub(Duration::from_millis(1)));
        self.steer(now, |run| run.advance_to(reading + until.saturating_sub(since)));
        if stalled.is_some() {
            self.pause();
        }
    }

    pub fn press(&mut self, action: Action, now: Duration) {
        match self.countdown(now) {
            Some(left) => self.run.charge(action, left),
            None => self.steer(now, |run| run.press(action)),
        }
    }

    /// Does something to a running game, which may end it.
    pub fn steer(&mut self, now: Duration, change: impl FnOnce(&mut Run)) {
        if let Clock::Running { .. } = self.clock {
            change(&mut self.run);
            if self.game().ending().is_some() {
                self.clock = Clock::Stopped { since: now };
            }
        }
    }

    pub fn pause(&mut self) {
        self.stop_clock(Clock::Paused);
        self.run.recorder_mut().checkpoint();
    }

    /// Only a timed mode counts down.
    pub fn resume(&mut self, now: Duration, countdown: Duration) {
        self.run_clock(Clock::Paused, if self.is_timed() { now + countdown } else { now });
    }

    pub fn set_menu_open(&mut self, open: bool, now: Duration) {
        match open {
            true if self.is_timed() => self.pause(),
            true => self.stop_clock(Clock::Held),
            false => self.run_clock(Clock::Held, now),
        }
    }

    pub fn end(&mut self, now: Duration) {
        self.run.recorder_mut().abandon();
        self.clock = Clock::Stopped { since: now };
    }

    fn stop_clock(&mut self, state: Clock) {
        if self.status() == Status::Playing {
            self.run.release_all();
            self.clock = state;
        }
    }

    fn run_clock(&mut self, from: Clock, since: Duration) {
        if self.clock == from {
            // A game from a record may have been cut off with a key down.
            self.run.release_all();
            self.clock = Clock::Running { since, reading: self.game().clock() };
        }
    }
}
