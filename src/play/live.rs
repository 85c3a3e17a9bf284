//! The player's own match, against the program's clock.

use std::time::Duration;

use super::hints::Hints;
use super::runner::Runner;
use super::{LastFault, Question, Status};
use crate::coach::Advice;
use crate::engine::{Game, Match, Seat, SeatEvent};
use crate::input::Action;
use crate::store::record::Header;
use crate::store::{Options, Summary};

/// Waking this late means that the player has not been seeing the game.
const STALL: Duration = Duration::from_secs(1);
/// Keys that were meant for the last piece must not dismiss the result.
const RESULT_GUARD: Duration = Duration::from_millis(700);
/// A timed mode shows tenths of a second.
const CLOCK_FRAME_MS: u64 = 100;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Clock {
    /// The match's clock was at `from` at the time `since`, which lies ahead during a countdown.
    Running {
        since: Duration,
        from: Duration,
    },
    /// Still for as long as a menu is open.
    Held,
    Paused,
    Stopped {
        since: Duration,
    },
}

pub struct LiveMatch {
    runner: Runner,
    clock: Clock,
    hints: Hints,
}

impl LiveMatch {
    /// It starts out paused.
    pub fn new(runner: Runner) -> Self {
        Self { runner, clock: Clock::Paused, hints: Hints::default() }
    }

    pub fn state(&self) -> &Match {
        self.runner.state()
    }

    pub fn header(&self) -> &Header {
        self.runner.header()
    }

    /// The one that hints are for.
    pub fn own_game(&self) -> &Game {
        self.state().game(self.header().players().own_seat())
    }

    pub fn summary(&self) -> Summary {
        self.runner.summary()
    }

    pub fn hints(&self) -> &Hints {
        &self.hints
    }

    pub fn last_fault(&self, seat: Seat) -> Option<LastFault> {
        self.runner.last_fault(seat)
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

    pub fn take_events(&mut self) -> Vec<SeatEvent> {
        self.runner.take_events()
    }

    pub fn take_lines(&mut self) -> Vec<u8> {
        self.runner.take_lines()
    }

    /// The whole seconds that the countdown shows.
    pub fn countdown(&self, now: Duration) -> Option<u64> {
        Some(self.countdown_left(now)?.as_nanos().div_ceil(1_000_000_000) as u64)
    }

    /// When what is on screen next changes.
    pub fn deadline(&self, now: Duration) -> Option<Duration> {
        let deadlines = [self.clock_deadline(now), self.hints.confirmation_deadline(now)];
        deadlines.into_iter().flatten().min()
    }

    pub fn advance_to(&mut self, now: Duration) {
        let Clock::Running { since, from } = self.clock else { return };
        if now < since {
            return;
        }
        match self.runner_deadline() {
            Some(due) if now > due + STALL => {
                let last_seen = due.saturating_sub(Duration::from_millis(1));
                self.runner.advance_to(from + last_seen.saturating_sub(since));
                self.pause();
            }
            _ => self.runner.advance_to(from + (now - since)),
        }
        self.after_change(now);
    }

    pub fn press(&mut self, seat: Seat, action: Action, now: Duration) {
        if let Some(left) = self.countdown_left(now) {
            self.runner.charge(seat, action, left);
        } else if self.is_running() {
            self.runner.press(seat, action);
            self.after_change(now);
        }
    }

    pub fn release(&mut self, seat: Seat, action: Action, now: Duration) {
        if self.is_running() {
            self.runner.release(seat, action);
            self.after_change(now);
        }
    }

    pub fn apply_options(&mut self, options: &Options) {
        self.runner.apply_options(options);
    }

    pub fn pause(&mut self) {
        self.stop_clock(Clock::Paused);
        self.runner.checkpoint();
    }

    /// A timed mode counts down, and so does one that starts fast.
    pub fn resume(&mut self, now: Duration, countdown: Duration) {
        if self.clock == Clock::Paused {
            let starts_fast = self.own_game().rules().starts_fast();
            self.start_clock(if self.is_timed() || starts_fast { now + countdown } else { now });
        }
    }

    pub fn set_menu_open(&mut self, is_open: bool, now: Duration) {
        if is_open && self.is_timed() {
            self.pause();
        } else if is_open {
            self.stop_clock(Clock::Held);
        } else if self.clock == Clock::Held {
            self.start_clock(now);
        }
    }

    pub fn end(&mut self, now: Duration) {
        self.runner.abandon();
        self.clock = Clock::Stopped { since: now };
    }

    pub fn end_for_restart(&mut self, now: Duration) {
        self.runner.note_restart();
        self.end(now);
    }

    pub fn ask_for_hint(&mut self, now: Duration) {
        let is_ranked = self.summary().unranked.is_none();
        self.hints.ask(self.own_game().tally().pieces, is_ranked, now);
        self.note_shown_hint();
    }

    pub fn show_hint(&mut self, question: Question, advice: Option<Advice>) {
        self.hints.show(question, advice);
        self.note_shown_hint();
    }

    /// From here on, the game is not ranked. A nudge does not count.
    fn note_shown_hint(&mut self) {
        if self.hints.advice(self.own_game()).is_some() {
            self.runner.note_hint();
        }
    }

    /// The computer thinks only while the match goes on.
    pub fn computer_questions(&self) -> Vec<Question> {
        if self.is_running() { self.runner.questions() } else { Vec::new() }
    }

    pub fn computer_awaits(&self, question: &Question) -> bool {
        self.is_running() && self.runner.awaits(question)
    }

    pub fn advise_computer(&mut self, seat: Seat, advice: &Advice) {
        self.runner.follow(seat, advice);
    }

    fn is_running(&self) -> bool {
        matches!(self.clock, Clock::Running { .. })
    }

    fn is_timed(&self) -> bool {
        self.own_game().rules().is_timed()
    }

    fn countdown_left(&self, now: Duration) -> Option<Duration> {
        match self.clock {
            Clock::Running { since, .. } if now < since => Some(since - now),
            _ => None,
        }
    }

    /// When the countdown, the match or the time on show next changes.
    fn clock_deadline(&self, now: Duration) -> Option<Duration> {
        if let (Some(left), Some(seconds)) = (self.countdown_left(now), self.countdown(now)) {
            return Some(now + left - Duration::from_secs(seconds - 1));
        }
        if !self.is_timed() {
            return self.runner_deadline();
        }
        let frames = self.state().clock().as_millis() as u64 / CLOCK_FRAME_MS;
        let next_frame = self.time_of(Duration::from_millis((frames + 1) * CLOCK_FRAME_MS));
        [self.runner_deadline(), next_frame].into_iter().flatten().min()
    }

    fn runner_deadline(&self) -> Option<Duration> {
        self.time_of(self.runner.deadline()?)
    }

    /// When the match's clock will show this, if it is running.
    fn time_of(&self, on_match_clock: Duration) -> Option<Duration> {
        let Clock::Running { since, from } = self.clock else { return None };
        Some(since + on_match_clock.saturating_sub(from))
    }

    /// After anything that may have locked a piece or ended the match.
    fn after_change(&mut self, now: Duration) {
        self.hints.expire_request(self.own_game().tally().pieces);
        if self.state().ending().is_some() {
            self.clock = Clock::Stopped { since: now };
        }
    }

    fn stop_clock(&mut self, clock: Clock) {
        if self.status() == Status::Playing {
            self.runner.release_all();
            self.clock = clock;
        }
    }

    fn start_clock(&mut self, since: Duration) {
        // A game from a record may have been cut off with a key down.
        self.runner.release_all();
        self.clock = Clock::Running { since, from: self.state().clock() };
    }
}
