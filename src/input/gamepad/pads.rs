//! Turns what the pads report into presses and releases.

use std::collections::HashSet;

use gilrs::{Axis, Button};

use super::button::{PadButton, PadEvent};
use crate::named::Named;

/// A stick presses beyond the first and lets go within the second, so a tremble does nothing.
const PRESS: f32 = 0.6;
const LET_GO: f32 = 0.4;

/// What matters of a gilrs event. Tests can make these, and cannot make those.
#[derive(Clone, Copy)]
pub enum Signal {
    Button(Button, bool),
    Axis(Axis, f32),
    Gone,
}

/// The buttons that are down, each with the number of its pad.
#[derive(Default)]
pub struct Pads {
    down: HashSet<(usize, PadButton)>,
}

impl Pads {
    pub fn translate(&mut self, pad: usize, signal: Signal) -> Vec<PadEvent> {
        let mut events = Vec::new();
        match signal {
            Signal::Button(button, is_down) => {
                if let Some(button) = named(button) {
                    events.extend(self.set(pad, button, is_down));
                }
            }
            Signal::Axis(axis, value) => {
                if let Some((toward, away)) = stick_buttons(axis, value) {
                    let threshold = if self.down.contains(&(pad, toward)) { LET_GO } else { PRESS };
                    events.extend(self.set(pad, away, false));
                    events.extend(self.set(pad, toward, value.abs() > threshold));
                }
            }
            Signal::Gone => {
                for &button in PadButton::ALL {
                    events.extend(self.set(pad, button, false));
                }
                events.push(PadEvent::Unplugged);
            }
        }
        events
    }

    /// Returns the change, if it is one.
    fn set(&mut self, pad: usize, button: PadButton, is_down: bool) -> Option<PadEvent> {
        if is_down {
            self.down.insert((pad, button)).then_some(PadEvent::Pressed(button))
        } else {
            self.down.remove(&(pad, button)).then_some(PadEvent::Released(button))
        }
    }
}

/// The direction that the left stick leans toward on this axis, and the opposite one.
fn stick_buttons(axis: Axis, value: f32) -> Option<(PadButton, PadButton)> {
    let (negative, positive) = match axis {
        Axis::LeftStickX => (PadButton::StickLeft, PadButton::StickRight),
        Axis::LeftStickY => (PadButton::StickDown, PadButton::StickUp),
        _ => return None,
    };
    Some(if value < 0.0 { (negative, positive) } else { (positive, negative) })
}

fn named(button: Button) -> Option<PadButton> {
    Some(match button {
        Button::South => PadButton::South,
        Button::East => PadButton::East,
        Button::West => PadButton::West,
        Button::North => PadButton::North,
        Button::LeftTrigger => PadButton::LeftShoulder,
        Button::RightTrigger => PadButton::RightShoulder,
        Button::LeftTrigger2 => PadButton::LeftTrigger,
        Button::RightTrigger2 => PadButton::RightTrigger,
        Button::Select => PadButton::Select,
        Button::Start => PadButton::Start,
        Button::DPadLeft => PadButton::PadLeft,
        Button::DPadRight => PadButton::PadRight,
        Button::DPadUp => PadButton::PadUp,
        Button::DPadDown => PadButton::PadDown,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::PadButton::*;
    use super::PadEvent::*;
    use super::*;

    #[test]
    fn a_stick_presses_once_despite_trembling_and_lets_go_before_it_reverses() {
        let mut pads = Pads::default();
        let events = [-0.5, -0.7, -0.5, -0.7, 0.9, 0.3]
            .map(|value| pads.translate(0, Signal::Axis(Axis::LeftStickX, value)));
        let expected = [
            &[][..],
            &[Pressed(StickLeft)],
            &[],
            &[],
            &[Released(StickLeft), Pressed(StickRight)],
            &[Released(StickRight)],
        ];
        assert_eq!(events, expected);
    }

    #[test]
    fn unplugging_one_pad_keeps_what_is_held_on_another() {
        let mut pads = Pads::default();
        pads.translate(1, Signal::Button(Button::South, true));
        pads.translate(1, Signal::Axis(Axis::LeftStickX, 0.9));
        assert_eq!(pads.translate(0, Signal::Gone), [Unplugged]);
        assert_eq!(pads.translate(1, Signal::Axis(Axis::LeftStickX, 1.0)), []);
        assert_eq!(pads.translate(1, Signal::Button(Button::South, false)), [Released(South)]);
    }

    #[test]
    fn pads_are_told_apart_and_unplugging_forgets_what_was_down() {
        let (mut pads, down) = (Pads::default(), Signal::Axis(Axis::LeftStickY, -1.0));
        assert_eq!(pads.translate(0, down), [Pressed(StickDown)]);
        assert_eq!(pads.translate(1, Signal::Axis(Axis::LeftStickY, 0.1)), []);
        assert_eq!(pads.translate(0, Signal::Gone), [Released(StickDown), Unplugged]);
        assert_eq!(pads.translate(0, down), [Pressed(StickDown)]);
        assert_eq!(
            pads.translate(0, Signal::Button(Button::LeftTrigger, true)),
            [Pressed(LeftShoulder)]
        );
        assert_eq!(pads.translate(0, Signal::Button(Button::Unknown, true)), []);
    }
}
