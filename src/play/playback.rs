//! A replay in real time.

use std::time::Duration;

use super::hints::Hints;
use super::{Question, Replay};
use crate::coach::Advice;
use crate::engine::{Game, Seat, SeatEvent, next_whole_ms};
use crate::store::record::Moment;

const SPEEDS: [f64; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const USUAL_SPEED: usize = 2;
/// In a faster replay, sounds and effects would run together.
const FASTEST_WITH_EVENTS: f64 = 2.0;
/// A fast replay changes more often than a screen can show.
const SHORTEST_FRAME: Duration = Duration::from_millis(16);
/// The timeline moves on even while the game stands still.
const LONGEST_FRAME: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seek {
    /// A step of one piece also pauses.
    PreviousPiece,
    NextPiece,
    Start,
    End,
    To(Moment),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpeedChange {
    Slower,
    Faster,
}

pub struct Playback {
    replay: Replay,
    /// A place in `SPEEDS`.
    speed: usize,
    playing: bool,
    now: Duration,
    /// The game's clock, finer than the replay keeps it, so that slow speeds lose nothing.
    clock: Duration,
    /// One end of the stretch to copy. The other is the present moment.
    mark: Option<Moment>,
    hints: Hints,
}

impl Playback {
    pub fn new(replay: Replay, now: Duration) -> Self {
        Self {
            replay,
            speed: USUAL_SPEED,
            playing: true,
            now,
            clock: Duration::ZERO,
            mark: None,
            hints: Hints::default(),
        }
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// In a round between machines.
    pub(super) fn watch_from(&mut self, seat: Seat) {
        let at = self.replay.at();
        self.replay = Replay::new(self.replay.record().clone().seen_from(Some(seat)));
        self.replay.seek(at);
        self.hints = Hints::default();
    }

    pub fn mark(&self) -> Option<Moment> {
        self.mark
    }

    pub(super) fn toggle_mark(&mut self) {
        self.mark = if self.mark.is_some() { None } else { Some(self.replay.at()) };
    }

    pub(super) fn is_playing(&self) -> bool {
        self.playing
    }

    pub fn speed(&self) -> f64 {
        SPEEDS[self.speed]
    }

    pub fn can_change_speed(&self, change: SpeedChange) -> bool {
        self.changed_speed(change) != self.speed
    }

    pub(super) fn change_speed(&mut self, change: SpeedChange) {
        self.speed = self.changed_speed(change);
    }

    fn changed_speed(&self, change: SpeedChange) -> usize {
        match change {
            SpeedChange::Slower => self.speed.saturating_sub(1),
            SpeedChange::Faster => (self.speed + 1).min(SPEEDS.len() - 1),
        }
    }

    pub(super) fn set_playing(&mut self, playing: bool) {
        self.playing = playing;
    }

    pub(super) fn seek(&mut self, seek: Seek) {
        let to = match seek {
            Seek::PreviousPiece => self.replay.previous_stop(),
            Seek::NextPiece => self.replay.next_stop(),
            Seek::Start => Moment::default(),
            Seek::End => self.replay.record().end,
            Seek::To(moment) => moment,
        };
        self.replay.seek(to);
        self.clock = to.time;
        self.expire_hint();
        if matches!(seek, Seek::PreviousPiece | Seek::NextPiece) {
            self.playing = false;
        }
    }

    pub(super) fn advance_to(&mut self, now: Duration) -> Vec<SeatEvent> {
        // After a stall it goes on from where it was.
        let elapsed = (now - self.now).min(2 * LONGEST_FRAME);
        self.now = now;
        if !self.playing {
            return Vec::new();
        }
        self.clock += elapsed.mul_f64(self.speed());
        let events = self.replay.advance_to(Duration::from_millis(self.clock.as_millis() as u64));
        self.playing = !self.replay.is_at_end();
        self.expire_hint();
        if self.is_too_fast_for_events() { Vec::new() } else { events }
    }

    pub fn is_too_fast_for_events(&self) -> bool {
        self.speed() > FASTEST_WITH_EVENTS
    }

    pub(super) fn deadline(&self) -> Option<Duration> {
        if !self.playing {
            return self.hints.confirmation_deadline(self.now);
        }
        let ahead = next_whole_ms(self.replay.next_change()).saturating_sub(self.clock);
        Some(self.now + ahead.div_f64(self.speed()).clamp(SHORTEST_FRAME, LONGEST_FRAME))
    }
}

/// Hints, for the own seat.
impl Playback {
    /// Whether there is a piece to give a hint for.
    pub fn can_hint(&self) -> bool {
        self.own_game().piece().is_some() && self.own_game().ending().is_none()
    }

    pub(super) fn hints(&self) -> &Hints {
        &self.hints
    }

    fn own_game(&self) -> &Game {
        self.replay.state().game(self.replay.record().header.players().own_seat())
    }

    /// Pauses and asks for a hint, or puts away the one that it was paused for.
    pub(super) fn toggle_hint(&mut self, is_ranked: bool) {
        let is_whole = self.hints.is_asked_for() && !self.hints.only_nudges(self.own_game());
        if is_whole && !self.playing {
            self.hints.withdraw_request();
        } else {
            self.hints.ask(self.own_game().tally().pieces, is_ranked, self.now);
        }
        self.playing = false;
    }

    pub(super) fn show_hint(&mut self, question: Question, advice: Option<Advice>) {
        self.hints.show(question, advice);
    }

    fn expire_hint(&mut self) {
        self.hints.expire_request(self.own_game().tally().pieces);
    }
}
