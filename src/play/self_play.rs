//! The coach or the computer playing by itself, as fast as it can think.

use super::runner::Runner;
use crate::engine::{Game, Match};
use crate::store::record::{Header, Recorder};

pub struct SelfPlay {
    pub(super) runner: Runner,
}

impl SelfPlay {
    pub fn new(header: Header) -> Self {
        Self { runner: Runner::for_coach(Recorder::new(header)) }
    }

    pub fn state(&self) -> &Match {
        self.runner.state()
    }

    /// On the left, or the only one.
    pub fn game(&self) -> &Game {
        self.state().first()
    }

    pub fn into_record(mut self) -> Vec<u8> {
        self.runner.recorder.checkpoint();
        self.runner.recorder.take_lines()
    }

    /// Plays to the end, or until the first board has so many pieces placed.
    pub fn play(&mut self, pieces: u32, mut on_piece: impl FnMut()) {
        while self.game().tally().pieces < pieces {
            let placed = self.game().tally().pieces;
            self.runner.think();
            // A piece that locks by itself is a deadline too, so the next gets its full time.
            let Some(due) = self.runner.deadline() else { return };
            self.runner.advance_to(due);
            self.runner.take_events();
            if self.game().tally().pieces > placed {
                on_piece();
            }
        }
    }
}
