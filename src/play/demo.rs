//! The coach's own game, slowed down so that one can follow it.

use std::time::Duration;

use super::runner::Runner;
use crate::coach::Advice;
use crate::engine::{Event, Match, Seat, SeatEvent};
use crate::store::record::{Header, LoadedRecord, Record, Recorder};

/// For reading the reason, before a piece moves.
const READING_TIME: Duration = Duration::from_millis(1100);
const MOVE_TIME: Duration = Duration::from_millis(110);
/// For an opponent's move, or a row of a drop.
const UNEXPLAINED_STEP_TIME: Duration = Duration::from_millis(40);

pub struct Demo {
    pub(super) runner: Runner,
    advice: Option<Advice>,
    is_paused: bool,
    now: Duration,
    until_next_move: Duration,
}

impl Demo {
    /// In a match the coach has the left board, and the computer the right.
    pub fn new(header: Header, now: Duration) -> Self {
        let players = header.players().taken_over_at(Seat::FIRST, header.setup().level);
        Self {
            runner: Runner::for_coach(Recorder::new(header.with_players(players))),
            advice: None,
            is_paused: false,
            now,
            until_next_move: Duration::ZERO,
        }
    }

    pub fn header(&self) -> &Header {
        self.runner.header()
    }

    pub fn state(&self) -> &Match {
        self.runner.state()
    }

    /// For the piece in play. Without it, the demo waits.
    pub(super) fn advice(&self) -> Option<&Advice> {
        self.advice.as_ref()
    }

    pub(super) fn advise(&mut self, seat: Seat, advice: Option<Advice>) {
        self.runner.advise(seat, advice.as_ref());
        if seat == Seat::FIRST {
            self.advice = advice;
            self.until_next_move = READING_TIME;
        }
    }

    pub(super) fn into_record(mut self) -> Option<Record> {
        self.runner.recorder.checkpoint();
        Some(LoadedRecord::of(self.runner.recorder.take_lines()).ok()?.record)
    }

    pub(super) fn is_playing(&self) -> bool {
        let is_done = self.state().ending().is_some() || self.state().first().is_stuck();
        !self.is_paused && !is_done
    }

    pub(super) fn set_playing(&mut self, playing: bool) {
        self.is_paused = !playing;
    }

    /// When it makes its next move.
    pub(super) fn deadline(&self) -> Option<Duration> {
        let has_move = self.is_playing()
            && !self.runner.is_waiting()
            && self.runner.next_action_at().is_some();
        has_move.then(|| self.now + self.until_next_move)
    }

    /// Makes one move at most, so that none is missed after a late frame.
    pub(super) fn advance_to(&mut self, now: Duration) -> Vec<SeatEvent> {
        let deadline = self.deadline();
        self.now = now;
        let Some(due) = deadline else { return Vec::new() };
        if now < due {
            self.until_next_move = due - now;
            return Vec::new();
        }
        self.runner.advance_to_next_action();
        let events = self.runner.take_events();
        let own_events = || events.iter().filter(|event| event.seat == Seat::FIRST);
        if own_events().any(|event| matches!(event.event, Event::Locked(_))) {
            self.advice = None;
        }
        let game = self.state().first();
        let has_steps_between_moves = !self.state().is_solo() || game.rules().counts_frames();
        self.until_next_move = if game.is_between_boards() {
            READING_TIME
        } else if has_steps_between_moves && own_events().next().is_none() {
            UNEXPLAINED_STEP_TIME
        } else {
            MOVE_TIME
        };
        events
    }
}
