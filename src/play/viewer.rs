//! A replay in real time.

use std::time::Duration;

use super::Replay;
use crate::engine::{Event, next_whole_ms};
use crate::store::record::Moment;

const SPEEDS: [f64; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const USUAL_SPEED: usize = 2;
/// A fast replay changes more often than a screen can show.
const SHORTEST_FRAME: Duration = Duration::from_millis(16);
/// The timeline moves on even while the game stands still.
const LONGEST_FRAME: Duration = Duration::from_millis(500);

pub struct Viewer {
    replay: Replay,
    speed: usize,
    playing: bool,
    /// The game's clock, finer than the replay keeps it, so that slow speeds lose nothing.
    clock: Duration,
}

impl Viewer {
    pub fn new(replay: Replay) -> Self {
        Self { replay, speed: USUAL_SPEED, playing: true, clock: Duration::ZERO }
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    pub(super) fn is_playing(&self) -> bool {
        self.playing
    }

    pub fn speed(&self) -> f64 {
        SPEEDS[self.speed]
    }

    pub fn can_change_speed(&self, faster: bool) -> bool {
        self.speed != if faster { SPEEDS.len() - 1 } else { 0 }
    }

    pub fn change_speed(&mut self, faster: bool) {
        if self.can_change_speed(faster) {
            self.speed = if faster { self.speed + 1 } else { self.speed - 1 };
        }
    }

    /// From the end, it plays from the start.
    pub(super) fn set_playing(&mut self, playing: bool) {
        if playing && self.replay.is_at_end() {
            self.seek(Moment::default());
        }
        self.playing = playing;
    }

    pub fn seek(&mut self, to: Moment) {
        self.replay.seek(to);
        self.clock = to.time;
    }

    pub fn step(&mut self, forward: bool) {
        self.replay.step(forward);
        (self.clock, self.playing) = (self.replay.at().time, false);
    }

    pub(super) fn pass(&mut self, elapsed: Duration) -> Vec<Event> {
        if !self.playing {
            return Vec::new();
        }
        self.clock += elapsed.min(2 * LONGEST_FRAME).mul_f64(self.speed());
        let events = self.replay.play_to(Duration::from_millis(self.clock.as_millis() as u64));
        self.playing = !self.replay.is_at_end();
        events
    }

    /// The real time until the next frame.
    pub(super) fn wait(&self) -> Option<Duration> {
        let ahead = next_whole_ms(self.replay.next_change()).saturating_sub(self.clock);
        self.playing.then(|| ahead.div_f64(self.speed()).clamp(SHORTEST_FRAME, LONGEST_FRAME))
    }
}
