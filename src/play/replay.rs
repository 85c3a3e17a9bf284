//! A record with a place in it that can move either way.

use std::time::Duration;

use crate::engine::{Event, Game, Match, SeatEvent};
use crate::store::record::{Keyboard, Moment, Record, TimedStroke};

/// A seek plays at most this many moves.
const KEYFRAME_MOVES: usize = 256;

/// The moment just after a lock on the player's own board.
#[derive(Clone, Copy)]
pub struct Stop {
    pub moment: Moment,
    pub rows: usize,
}

pub struct Replay {
    record: Record,
    /// The match after each `KEYFRAME_MOVES` moves.
    keyframes: Vec<Match>,
    stops: Vec<Stop>,
    at: Moment,
    state: Match,
    /// After the strokes so far.
    keyboard: Keyboard,
}

impl Replay {
    /// Plays the whole record once, which is slow for a long one.
    pub fn new(record: Record) -> Self {
        let mut state = record.new_match();
        let mut keyframes = Vec::new();
        let mut stops = Vec::new();
        let own_seat = record.header.players().own_seat();
        for made in (0..=record.moves.len()).step_by(KEYFRAME_MOVES) {
            keyframes.push(state.clone());
            let moves = made + KEYFRAME_MOVES;
            let next_keyframe = match record.moves.get(moves - 1) {
                Some(last) => Moment { time: last.at, moves },
                None => record.end,
            };
            record.play(&mut state, made, next_keyframe, |moment, event| {
                if let Event::Locked(lock) = event.event
                    && event.seat == own_seat
                {
                    stops.push(Stop { moment, rows: lock.rows.len() });
                }
            });
        }
        let (state, at) = (record.new_match(), Moment::default());
        let mut replay =
            Self { record, keyframes, stops, at, state, keyboard: Keyboard::default() };
        replay.keyboard = Keyboard::after(replay.strokes());
        replay
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn state(&self) -> &Match {
        &self.state
    }

    pub fn at(&self) -> Moment {
        self.at
    }

    pub fn stops(&self) -> &[Stop] {
        &self.stops
    }

    pub fn is_at_end(&self) -> bool {
        self.at == self.record.end
    }

    pub fn state_at(&self, moment: Moment) -> Match {
        let keyframe = moment.moves / KEYFRAME_MOVES;
        let mut state = self.keyframes[keyframe].clone();
        self.record.play(&mut state, keyframe * KEYFRAME_MOVES, moment, |_, _| {});
        state
    }

    pub(super) fn keyboard(&self) -> &Keyboard {
        &self.keyboard
    }

    /// Those so far.
    pub(super) fn strokes(&self) -> &[TimedStroke] {
        let strokes = &self.record.strokes;
        &strokes[..strokes.partition_point(|timed| timed.at <= self.at.time)]
    }

    /// The player's own board, as the piece of this moment enters.
    pub fn game_at(&self, moment: Moment) -> Game {
        let mut game = self.state_at(moment).game(self.record.header.players().own_seat()).clone();
        while (game.is_between_boards() || game.next_entry().is_some())
            && let Some(due) = game.deadline()
        {
            game.advance_to(due);
        }
        game.respawn();
        game
    }

    pub fn seek(&mut self, to: Moment) {
        self.state = self.state_at(to);
        self.at = to;
        self.keyboard = Keyboard::after(self.strokes());
    }

    /// Just after the next lock, or else the end.
    pub fn next_stop(&self) -> Moment {
        let later = &self.stops[self.stops.partition_point(|stop| stop.moment <= self.at)..];
        later.first().map_or(self.record.end, |stop| stop.moment)
    }

    /// Just after the lock before, or else the start.
    pub fn previous_stop(&self) -> Moment {
        let earlier = &self.stops[..self.stops.partition_point(|stop| stop.moment < self.at)];
        earlier.last().map_or(Moment::default(), |stop| stop.moment)
    }

    /// Plays forward, and returns what happened on the way.
    pub fn advance_to(&mut self, time: Duration) -> Vec<SeatEvent> {
        let to = self.record.moment_at(time).max(self.at);
        let mut events = Vec::new();
        self.record.play(&mut self.state, self.at.moves, to, |_, event| events.push(event));
        let known = self.strokes().len();
        self.at = to;
        for place in known..self.strokes().len() {
            self.keyboard.add(self.record.strokes[place]);
        }
        events
    }

    /// When the picture next changes, on the match's clock.
    pub fn next_change(&self) -> Duration {
        let next_move = self.record.moves.get(self.at.moves).map(|timed| timed.at);
        let changes =
            [next_move, self.next_key_change(), self.state.deadline()].into_iter().flatten();
        changes.fold(self.record.end.time, Duration::min)
    }
}
