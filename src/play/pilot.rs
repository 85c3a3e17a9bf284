//! The coach at the controls, making a move every `bot::PACE` of the game's time.

use std::collections::VecDeque;

use crate::bot::{self, Advice};
use crate::engine::{Clear, Event, Game, Move, SoftDrop, next_whole_ms};
use crate::input::Action;
use crate::store::record::{Header, Recorder};

pub struct Pilot {
    recorder: Recorder,
    plan: VecDeque<Action>,
    /// Rows cleared by fours and T-spins.
    pub big_clear_lines: u64,
}

impl Pilot {
    pub fn new(header: Header) -> Self {
        Self { recorder: Recorder::new(header), plan: VecDeque::new(), big_clear_lines: 0 }
    }

    pub fn game(&self) -> &Game {
        self.recorder.game()
    }

    pub fn into_record(mut self) -> Vec<u8> {
        self.recorder.checkpoint();
        self.recorder.take_text()
    }

    pub fn needs_advice(&self) -> bool {
        self.plan.is_empty() && self.game().piece().is_some()
    }

    pub fn is_done(&self) -> bool {
        self.game().ending().is_some() || self.game().is_stuck()
    }

    pub fn follow(&mut self, advice: &Advice) {
        self.plan = advice.moves.iter().copied().collect();
    }

    /// Makes the next move of the plan, or sits out a banner.
    pub fn step(&mut self) -> Vec<Event> {
        let (game, action) = (self.recorder.game(), self.plan.pop_front());
        let banner_end = game.deadline().filter(|_| game.is_between_stages());
        let mut events =
            self.recorder.advance_to(banner_end.map_or(game.clock() + bot::PACE, next_whole_ms));
        if events.is_empty() {
            let tap = action.and_then(|action| action.to_move(SoftDrop::USUAL));
            let release = (action == Some(Action::SoftDrop)).then_some(Move::SoftDropOff);
            events.extend(
                tap.into_iter()
                    .chain(release)
                    .filter_map(|action| self.recorder.play(action))
                    .flatten(),
            );
        }
        for event in &events {
            if let Event::Locked(lock) = event {
                self.plan.clear();
                self.big_clear_lines += if Clear::is_big_clear(lock.rows.len(), lock.spin) {
                    lock.rows.len() as u64
                } else {
                    0
                };
            }
        }
        events
    }

    /// Plays to the end, or until so many pieces are placed.
    pub fn play(&mut self, pieces: u32, mut on_piece: impl FnMut()) {
        while !self.is_done() && self.game().tally().pieces < pieces {
            if let Some(advice) =
                self.needs_advice().then(|| bot::advise(self.game(), None)).flatten()
            {
                self.follow(&advice);
                on_piece();
            }
            self.step();
        }
    }
}
