//! The coach playing by itself, as fast as it can think.

use super::runner::Runner;
use crate::bot::{self, Advice};
use crate::engine::{Clear, Event, Game, Seat};
use crate::store::record::{Header, Recorder};

pub struct SelfPlay {
    runner: Runner,
    big_clear_lines: u64,
}

impl SelfPlay {
    pub fn new(header: Header) -> Self {
        Self { runner: Runner::for_computer(Recorder::new(header)), big_clear_lines: 0 }
    }

    pub fn game(&self) -> &Game {
        self.runner.state().first()
    }

    /// The rows cleared by fours and T-spins.
    pub fn big_clear_lines(&self) -> u64 {
        self.big_clear_lines
    }

    pub fn into_record(mut self) -> Vec<u8> {
        self.runner.checkpoint();
        self.runner.take_lines()
    }

    /// Plays to the end, or until so many pieces are placed.
    pub fn play(&mut self, pieces: u32, mut on_piece: impl FnMut()) {
        while self.game().tally().pieces < pieces {
            if self.game().is_between_stages() {
                self.runner.advance_to_next_action();
            }
            let Some(advice) = bot::advise(self.game(), None) else { return };
            self.follow(&advice);
            on_piece();
        }
    }

    /// Plays one piece.
    pub fn follow(&mut self, advice: &Advice) {
        self.runner.follow(Seat::FIRST, advice);
        while self.game().piece().is_some() && !self.runner.needs_advice(Seat::FIRST) {
            self.runner.advance_to_next_action();
        }
        for event in self.runner.take_events() {
            if let Event::Locked(lock) = event.event
                && Clear::is_big_clear(lock.rows.len(), lock.spin)
            {
                self.big_clear_lines += lock.rows.len() as u64;
            }
        }
    }
}
