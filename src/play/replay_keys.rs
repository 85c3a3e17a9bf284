//! The keys of a replay, at the moment on show.

use std::time::Duration;

use super::Replay;
use crate::engine::{Move, Seat, SeatMove};
use crate::input::Action;
use crate::store::record::{KEY_LETTERS, Stroke, TimedStroke};

const SHORTEST_TAP: Duration = Duration::from_millis(40);

impl Replay {
    /// A seat's presses so far, if the record can tell.
    pub fn keys(&self, seat: Seat) -> Option<u32> {
        if self.is_at_end() && self.record().strokes.is_empty() {
            return self.record().keys(seat);
        }
        self.keyboard().presses(&self.record().header, seat)
    }

    /// Where the record has no keys for a seat, each of its moves stands for a tap.
    pub fn keys_down(&self, seat: Seat) -> Vec<Action> {
        if self.record().strokes.iter().any(|timed| timed.seat == seat) {
            // A tap can be over between two frames.
            let is_fresh = |timed: &&TimedStroke| self.at().time < timed.at + SHORTEST_TAP;
            let fresh: Vec<_> = self.strokes().iter().rev().take_while(is_fresh).collect();
            let is_tapped = |action| {
                fresh.iter().any(|it| (it.seat, it.stroke) == (seat, Stroke::Down(action)))
            };
            return KEY_LETTERS
                .map(|(action, _)| action)
                .into_iter()
                .filter(|&action| self.keyboard().is_down(seat, action) || is_tapped(action))
                .collect();
        }
        let fresh = self.record().moves[..self.at().moves]
            .iter()
            .rev()
            .take_while(|timed| self.at().time < timed.at + SHORTEST_TAP);
        let key_of = |made: SeatMove| match made.action {
            _ if made.seat != seat => None,
            Move::Press(button) => Some(Action::of_button(button)),
            other => Action::of_move(other),
        };
        fresh.filter_map(|timed| key_of(timed.made)).collect()
    }

    pub(super) fn next_key_change(&self) -> Option<Duration> {
        let last_move = self.record().moves[..self.at().moves].last().map(|timed| timed.at);
        let tap_ends =
            last_move.max(self.strokes().last().map(|timed| timed.at)).map(|at| at + SHORTEST_TAP);
        let next_stroke = self.record().strokes.get(self.strokes().len()).map(|timed| timed.at);
        [tap_ends, next_stroke].into_iter().flatten().filter(|&at| at > self.at().time).min()
    }
}
