//! A game that is played by keys alone, through the window's own runner, for the example `frames`.

use std::time::Duration;

use super::runner::Runner;
use crate::engine::{Button, Event, Game, Match, Move, Seat, SeatMove, Setup};
use crate::input::Action;
use crate::store::Options;
use crate::store::record::{Header, Origin, Recorder, SeedSource};

/// A player's hands on a game.
pub struct Keys {
    runner: Runner,
    held: Vec<Button>,
}

impl Keys {
    /// The game may have begun anywhere, since no record is kept of it.
    pub fn new(game: Game) -> Self {
        let header =
            Header::new(Setup::of_rules(game.rules(), 0), SeedSource::Chosen, Origin::Player, "");
        let recorder = Recorder::new(header).in_state(Match::alone(game));
        Self { runner: Runner::for_humans(recorder, &Options::default()), held: Vec::new() }
    }

    /// As it stands.
    pub fn game(&self) -> &Game {
        self.runner.state().first()
    }

    /// Presses and releases keys, so that these are down and no others.
    pub fn hold(&mut self, buttons: &[Button]) {
        for &button in self.held.iter().filter(|button| !buttons.contains(button)) {
            self.runner.release(Seat::FIRST, Action::of_button(button));
        }
        for &button in buttons.iter().filter(|button| !self.held.contains(button)) {
            self.runner.press(Seat::FIRST, Action::of_button(button));
        }
        self.held = buttons.to_vec();
    }

    /// Returns what has happened since the last call.
    pub fn advance_to(&mut self, time: Duration) -> Vec<Event> {
        if self.held.contains(&Button::Left) && self.held.contains(&Button::Right) {
            return self.advance_with_both_directions(time);
        }
        self.runner.advance_to(time);
        self.runner.take_events().into_iter().map(|happened| happened.event).collect()
    }

    /// The runner lets the later direction win, so both reach the game only by going past it.
    fn advance_with_both_directions(&mut self, time: Duration) -> Vec<Event> {
        for button in [Button::Left, Button::Right] {
            self.runner.recorder.play(SeatMove { seat: Seat::FIRST, action: Move::Press(button) });
        }
        self.runner.recorder.advance_to(time).into_iter().map(|happened| happened.event).collect()
    }
}
