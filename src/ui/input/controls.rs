//! Whose each key and pad is.

use crate::engine::{Seat, Turning};
use crate::input::{Binding, Chord, Keymap, Pad, PadButton, Side};
use crate::store::Options;
use crate::store::record::Players;

/// Who sits at the keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Humans {
    One(Seat),
    Two,
}

impl Humans {
    pub fn of(players: Players) -> Self {
        if players.shares_keyboard() { Self::Two } else { Self::One(players.own_seat()) }
    }
}

pub struct Controls {
    pub humans: Humans,
    pub keys: Keymap<Chord>,
    buttons: Keymap<PadButton>,
    first_gamepad: Side,
}

impl Controls {
    pub fn new(options: &Options, humans: Humans, turning: Turning) -> Self {
        let keys = match humans {
            Humans::One(_) => Keymap::for_one(&options.keys.for_turning(turning)),
            Humans::Two => options.keymap_for_two(),
        };
        let first_gamepad = options.two_players.first_gamepad;
        Self { humans, keys, buttons: Keymap::for_one(&options.buttons), first_gamepad }
    }

    /// All pads have the same buttons. Between two players a third pad can only run commands.
    pub fn button(&self, pad: Pad, button: PadButton) -> Option<Binding> {
        let action = self.buttons.binding(button)?.action;
        let side = match (self.humans, pad) {
            _ if !action.steers() => None,
            (Humans::One(_), _) => None,
            (Humans::Two, Pad::FIRST) => Some(self.first_gamepad),
            (Humans::Two, Pad::SECOND) => Some(self.first_gamepad.other()),
            (Humans::Two, _) => return None,
        };
        Some(Binding { side, action })
    }

    /// The seat that a binding steers.
    pub fn seat(&self, binding: Binding) -> Seat {
        match (binding.side, self.humans) {
            (Some(side), _) => side.seat(),
            (None, Humans::One(seat)) => seat,
            (None, Humans::Two) => Seat::FIRST,
        }
    }
}
