//! The player's own match, against the program's clock.

mod apart;

use std::time::Duration;

use super::hints::Hints;
use super::runner::Runner;
use super::{Question, Status};
use crate::coach::Advice;
use crate::engine::{Game, Match, Seat};
use crate::input::Action;
use crate::store::Summary;
use crate::store::record::Header;

/// Waking this late means that the player has not been seeing the game.
const STALL: Duration = Duration::from_secs(1);
/// Keys that were meant for the last piece must not dismiss the result.
const RESULT_GUARD: Duration = Duration::from_millis(700);
/// A timed mode shows tenths of a second, and a stack fades by them.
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
    pub(super) runner: Runner,
    pub(super) hints: Hints,
    clock: Clock,
    now: Duration,
    /// The seat at another machine that the clock stands still for.
    waits_for: Option<Seat>,
}

impl LiveMatch {
    /// It starts out paused.
    pub(super) fn new(runner: Runner, now: Duration) -> Self {
        Self { runner, hints: Hints::default(), clock: Clock::Paused, now, waits_for: None }
    }

    pub(super) fn state(&self) -> &Match {
        self.runner.state()
    }

    pub(super) fn header(&self) -> &Header {
        self.runner.header()
    }

    /// The one that hints are for.
    pub(super) fn own_game(&self) -> &Game {
        self.state().game(self.header().players().own_seat())
    }

    pub(super) fn summary(&self) -> Summary {
        self.runner.recorder.summary()
    }

    pub(super) fn status(&self) -> Status {
        match self.clock {
            Clock::Running { .. } | Clock::Held => Status::Playing,
            Clock::Paused => Status::Paused,
            Clock::Stopped { .. } => Status::Over,
        }
    }

    pub(super) fn has_just_ended(&self) -> bool {
        matches!(self.clock, Clock::Stopped { since } if self.now < since + RESULT_GUARD)
    }

    /// The whole seconds that the countdown shows.
    pub(super) fn countdown(&self) -> Option<u64> {
        Some(self.countdown_left()?.as_nanos().div_ceil(1_000_000_000) as u64)
    }

    /// When what is on screen next changes.
    pub(super) fn deadline(&self) -> Option<Duration> {
        let deadlines = [self.clock_deadline(), self.hints.confirmation_deadline(self.now)];
        deadlines.into_iter().flatten().min()
    }

    pub(super) fn advance_to(&mut self, now: Duration) {
        self.now = now;
        let Clock::Running { since, from } = self.clock else { return };
        if self.now < since {
            return;
        }
        match self.runner_deadline() {
            _ if self.is_apart() => self.advance_apart(from + (self.now - since)),
            Some(due) if self.now > due + STALL => {
                let last_seen = due.saturating_sub(Duration::from_millis(1));
                self.runner.advance_to(from + last_seen.saturating_sub(since));
                self.pause();
            }
            _ => self.runner.advance_to(from + (self.now - since)),
        }
        self.after_change();
    }

    pub fn press(&mut self, seat: Seat, action: Action) {
        if let Some(left) = self.countdown_left() {
            self.runner.charge(seat, action, left);
        } else if self.takes_moves() {
            self.runner.press(seat, action);
            self.after_change();
        }
    }

    pub fn point(&mut self, seat: Seat, action: Action) {
        if self.takes_moves() && self.countdown_left().is_none() {
            self.runner.point(seat, action);
            self.after_change();
        }
    }

    pub fn release(&mut self, seat: Seat, action: Action) {
        if self.is_running() {
            self.runner.release(seat, action);
            self.after_change();
        }
    }

    /// Between machines only the room pauses, and this just lets go of the keys.
    pub(super) fn pause(&mut self) {
        if !self.is_apart() {
            self.stand_still();
        } else if self.is_running() {
            self.runner.release_all();
        }
    }

    fn stand_still(&mut self) {
        self.stop_clock(Clock::Paused);
        self.runner.recorder.checkpoint();
    }

    /// A timed mode counts down, and so does one that starts fast.
    pub(super) fn resume(&mut self, countdown: Duration) {
        if self.clock == Clock::Paused && !self.is_apart() {
            let starts_fast = self.own_game().rules().starts_fast();
            self.start_clock(if self.is_timed() || starts_fast {
                self.now + countdown
            } else {
                self.now
            });
        }
    }

    pub fn set_menu_open(&mut self, is_open: bool) {
        if is_open && self.is_timed() {
            self.pause();
        } else if is_open {
            self.stop_clock(Clock::Held);
        } else if self.clock == Clock::Held {
            self.start_clock(self.now);
        }
    }

    pub fn end(&mut self) {
        if self.is_apart() {
            return self.give_up();
        }
        self.runner.recorder.abandon();
        self.clock = Clock::Stopped { since: self.now };
    }

    pub(super) fn ask_for_hint(&mut self, unranks_another: bool) {
        let is_ranked = unranks_another || self.summary().unranked.is_none();
        self.hints.ask(self.own_game().tally().pieces, is_ranked, self.now);
        self.note_shown_hint();
    }

    /// Takes back every piece of a puzzle, and asks where the first goes.
    pub fn ask_for_first_step(&mut self) {
        for _ in 0..self.own_game().tally().pieces {
            self.press(Seat::FIRST, Action::Undo);
        }
        self.hints.ask_for_answer(self.own_game().tally().pieces);
    }

    pub fn note_hint(&mut self) {
        self.runner.recorder.note_hint();
    }

    pub(super) fn show_hint(&mut self, question: Question, advice: Option<Advice>) {
        self.hints.show(question, advice);
        self.note_shown_hint();
    }

    /// From here on, the game is not ranked. A nudge does not count.
    fn note_shown_hint(&mut self) {
        if self.hints.advice(self.own_game()).is_some() {
            self.note_hint();
        }
    }

    /// Only then does the computer think.
    pub(super) fn is_running(&self) -> bool {
        matches!(self.clock, Clock::Running { .. })
    }

    fn takes_moves(&self) -> bool {
        self.is_running() && self.waits_for.is_none()
    }

    fn is_timed(&self) -> bool {
        self.own_game().rules().is_timed()
    }

    fn countdown_left(&self) -> Option<Duration> {
        match self.clock {
            Clock::Running { since, .. } if self.now < since => Some(since - self.now),
            _ => None,
        }
    }

    /// When the countdown, the match or the time on show next changes.
    fn clock_deadline(&self) -> Option<Duration> {
        if let (Some(left), Some(seconds)) = (self.countdown_left(), self.countdown()) {
            return Some(self.now + left - Duration::from_secs(seconds - 1));
        }
        if self.is_apart() {
            return self.runner_deadline().filter(|_| self.waits_for.is_none());
        }
        let game = self.own_game();
        if !game.rules().shows_clock() && game.fading_cells().next().is_none() {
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
    fn after_change(&mut self) {
        self.hints.expire_request(self.own_game().tally().pieces);
        if self.state().ending().is_some() && self.status() != Status::Over {
            self.clock = Clock::Stopped { since: self.now };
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
        self.clock = Clock::Running { since, from: self.runner.recorder.clock() };
    }
}
