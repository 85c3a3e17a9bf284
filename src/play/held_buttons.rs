//! The buttons that a player holds in a game that counts frames. The game repeats them itself.

use crate::engine::{Button, Game, Move};
use crate::input::Action;
use crate::named::Named;

/// In the order of pressing.
#[derive(Default)]
pub struct HeldButtons(Vec<Button>);

impl HeldButtons {
    /// Returns whether the action has a button in this game.
    pub fn set(&mut self, action: Action, is_held: bool, game: &Game) -> bool {
        let button =
            Button::ALL.iter().copied().find(|&button| Action::of_button(button) == action);
        let Some(button) = button.filter(|_| game.rules().counts_frames()) else {
            return false;
        };
        self.0.retain(|&held| held != button);
        self.0.extend(is_held.then_some(button));
        true
    }

    /// The moves that tell the game of what it has yet to know.
    pub fn changes(&self, game: &Game) -> Vec<Move> {
        let change = |&button: &Button| match (self.counts(button), game.is_down(button)) {
            (true, false) => Some(Move::Press(button)),
            (false, true) => Some(Move::Release(button)),
            _ => None,
        };
        Button::ALL.iter().filter(|_| game.ending().is_none()).filter_map(change).collect()
    }

    /// Of two directions, only the later one does.
    fn counts(&self, button: Button) -> bool {
        let is_direction = |held: &&Button| matches!(held, Button::Left | Button::Right);
        if is_direction(&&button) {
            return self.0.iter().rfind(is_direction) == Some(&button);
        }
        self.0.contains(&button)
    }
}
