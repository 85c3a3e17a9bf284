//! A record with a place in it that can move either way.

use std::time::Duration;

use crate::engine::{Event, Game};
use crate::store::record::{Moment, Record};

/// A seek plays at most this many moves.
const KEYFRAME_MOVES: usize = 256;

/// The moment just after a lock.
#[derive(Clone, Copy)]
pub struct Stop {
    pub moment: Moment,
    pub rows: usize,
}

pub struct Replay {
    record: Record,
    /// The game after each `KEYFRAME_MOVES` moves.
    keyframes: Vec<Game>,
    stops: Vec<Stop>,
    at: Moment,
    game: Game,
}

impl Replay {
    pub fn new(record: Record) -> Self {
        let (mut game, mut keyframes, mut stops) = (record.new_game(), Vec::new(), Vec::new());
        for made in (0..=record.moves.len()).step_by(KEYFRAME_MOVES) {
            keyframes.push(game.clone());
            let moves = made + KEYFRAME_MOVES;
            let to =
                record.moves.get(moves - 1).map_or(record.end, |&(time, _)| Moment { time, moves });
            record.play(&mut game, made, to, |moment, event| {
                if let Event::Locked(lock) = event {
                    stops.push(Stop { moment, rows: lock.rows.len() });
                }
            });
        }
        Self { game: record.new_game(), record, keyframes, stops, at: Moment::default() }
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn game(&self) -> &Game {
        &self.game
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

    pub fn game_at(&self, moment: Moment) -> Game {
        let keyframe = moment.moves / KEYFRAME_MOVES;
        let mut game = self.keyframes[keyframe].clone();
        self.record.play(&mut game, keyframe * KEYFRAME_MOVES, moment, |_, _| {});
        game
    }

    pub fn seek(&mut self, to: Moment) {
        (self.game, self.at) = (self.game_at(to), to);
    }

    /// To just after the next lock, or the one before.
    pub fn step(&mut self, forward: bool) {
        let moment = |place: usize| Some(self.stops.get(place)?.moment);
        self.seek(if forward {
            moment(self.stops.partition_point(|stop| stop.moment <= self.at))
                .unwrap_or(self.record.end)
        } else {
            let earlier = self.stops.partition_point(|stop| stop.moment < self.at);
            earlier.checked_sub(1).and_then(moment).unwrap_or_default()
        });
    }

    /// Plays forward, and returns what happened on the way.
    pub fn play_to(&mut self, time: Duration) -> Vec<Event> {
        let (to, mut events) = (self.record.moment_at(time).max(self.at), Vec::new());
        self.record.play(&mut self.game, self.at.moves, to, |_, event| events.push(event));
        self.at = to;
        events
    }

    /// When the picture next changes, on the game's clock.
    pub fn next_change(&self) -> Duration {
        let next_move = self.record.moves.get(self.at.moves).map(|&(time, _)| time);
        next_move.into_iter().chain(self.game.deadline()).fold(self.record.end.time, Duration::min)
    }
}
