//! The controller of the computer's seat: it taps the keys of a plan, one every `bot::PACE`.

use std::collections::VecDeque;
use std::time::Duration;

use crate::bot::{self, Advice};
use crate::engine::{Game, Move, SoftDrop, next_whole_ms};
use crate::input::Action;

/// It does no thinking, which is slow: it waits until it is given advice.
#[derive(Default)]
pub struct Computer {
    plan: VecDeque<Action>,
    /// The count of pieces placed when the plan was made. A lock ends the plan.
    planned_at_piece: u32,
    /// On the game's clock.
    next_tap_at: Duration,
}

impl Computer {
    pub fn needs_advice(&self, game: &Game) -> bool {
        game.piece().is_some() && !self.has_plan(game)
    }

    pub fn follow(&mut self, advice: &Advice, game: &Game) {
        self.plan = advice.moves.iter().copied().collect();
        self.planned_at_piece = game.tally().pieces;
        self.next_tap_at = game.clock() + bot::PACE;
    }

    /// The next tap, or the end of the banner between two stages.
    pub fn deadline(&self, game: &Game) -> Option<Duration> {
        if game.is_between_stages() {
            return game.deadline().map(next_whole_ms);
        }
        self.has_plan(game).then_some(self.next_tap_at)
    }

    /// The moves that are due now.
    pub fn act(&mut self, game: &Game) -> Vec<Move> {
        if !self.has_plan(game) || game.clock() < self.next_tap_at {
            return Vec::new();
        }
        self.next_tap_at += bot::PACE;
        match self.plan.pop_front().and_then(|action| action.to_move(SoftDrop::USUAL)) {
            Some(press @ Move::SoftDrop(_)) => vec![press, Move::SoftDropOff],
            tap => Vec::from_iter(tap),
        }
    }

    fn has_plan(&self, game: &Game) -> bool {
        !self.plan.is_empty() && game.tally().pieces == self.planned_at_piece
    }
}
