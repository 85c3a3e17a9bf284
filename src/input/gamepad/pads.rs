//! Turns what the pads report into presses and releases.

use std::collections::HashSet;

use gilrs::{Axis, Button};

use super::button::{Pad, PadButton, PadEvent};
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

/// A device is a pad by the system's number for it.
#[derive(Default)]
pub struct Pads {
    down: HashSet<(usize, PadButton)>,
    /// The device of each `Pad`. One that is unplugged leaves a gap, so the others stay who they are.
    devices: Vec<Option<usize>>,
}

impl Pads {
    pub fn translate(&mut self, device: usize, signal: Signal) -> Vec<PadEvent> {
        let mut events = Vec::new();
        match signal {
            Signal::Button(button, is_down) => {
                if let Some(button) = named(button) {
                    events.extend(self.set(device, button, is_down));
                }
            }
            Signal::Axis(axis, value) => {
                if let Some((toward, away)) = stick_buttons(axis, value) {
                    let threshold =
                        if self.down.contains(&(device, toward)) { LET_GO } else { PRESS };
                    events.extend(self.set(device, away, false));
                    events.extend(self.set(device, toward, value.abs() > threshold));
                }
            }
            Signal::Gone => {
                for &button in PadButton::ALL {
                    events.extend(self.set(device, button, false));
                }
                if let Some(place) = self.place_of(Some(device)) {
                    self.devices[place] = None;
                }
                events.push(PadEvent::Unplugged);
            }
        }
        events
    }

    /// Returns the change, if it is one.
    fn set(&mut self, device: usize, button: PadButton, is_down: bool) -> Option<PadEvent> {
        if is_down && self.down.insert((device, button)) {
            Some(PadEvent::Pressed(self.pad_of(device), button))
        } else if !is_down && self.down.remove(&(device, button)) {
            Some(PadEvent::Released(self.pad_of(device), button))
        } else {
            None
        }
    }

    /// A device that has not been used yet takes the first free place.
    fn pad_of(&mut self, device: usize) -> Pad {
        let place = self.place_of(Some(device)).or(self.place_of(None)).unwrap_or_else(|| {
            self.devices.push(None);
            self.devices.len() - 1
        });
        self.devices[place] = Some(device);
        Pad(place)
    }

    fn place_of(&self, device: Option<usize>) -> Option<usize> {
        self.devices.iter().position(|&known| known == device)
    }
}

/// Of the two presses of a diagonal that come in one report, the one sideways goes first.
pub fn put_diagonals_in_order(signals: &mut [(usize, Signal)]) {
    let is_press = |(_, signal): &(usize, Signal)| matches!(signal, Signal::Button(_, true));
    for presses in signals.chunk_by_mut(|one, other| is_press(one) && is_press(other)) {
        presses.sort_by_key(|(_, signal)| {
            !matches!(signal, Signal::Button(Button::DPadLeft | Button::DPadRight, _))
        });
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
        Button::LeftThumb => PadButton::LeftStickClick,
        Button::RightThumb => PadButton::RightStickClick,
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
            &[Pressed(Pad::FIRST, StickLeft)],
            &[],
            &[],
            &[Released(Pad::FIRST, StickLeft), Pressed(Pad::FIRST, StickRight)],
            &[Released(Pad::FIRST, StickRight)],
        ];
        assert_eq!(events, expected);
    }

    #[test]
    fn a_diagonal_comes_sideways_first_and_no_press_passes_a_release() {
        use Button::{DPadRight, DPadUp};
        let report = [
            (DPadUp, true),
            (DPadRight, true),
            (DPadUp, false),
            (DPadRight, false),
            (DPadRight, true),
        ];
        let mut signals = report.map(|(button, is_down)| (0, Signal::Button(button, is_down)));
        put_diagonals_in_order(&mut signals);
        let mut pads = Pads::default();
        let events = signals.map(|(device, signal)| pads.translate(device, signal)).concat();
        let pad = Pad::FIRST;
        assert_eq!(
            events,
            [
                Pressed(pad, PadRight),
                Pressed(pad, PadUp),
                Released(pad, PadUp),
                Released(pad, PadRight),
                Pressed(pad, PadRight)
            ]
        );
    }

    #[test]
    fn unplugging_one_pad_keeps_what_is_held_on_another() {
        let mut pads = Pads::default();
        pads.translate(1, Signal::Button(Button::South, true));
        pads.translate(1, Signal::Axis(Axis::LeftStickX, 0.9));
        assert_eq!(pads.translate(0, Signal::Gone), [Unplugged]);
        assert_eq!(pads.translate(1, Signal::Axis(Axis::LeftStickX, 1.0)), []);
        assert_eq!(
            pads.translate(1, Signal::Button(Button::South, false)),
            [Released(Pad::FIRST, South)]
        );
    }

    #[test]
    fn pads_are_told_apart_and_unplugging_forgets_what_was_down() {
        let (mut pads, down) = (Pads::default(), Signal::Axis(Axis::LeftStickY, -1.0));
        assert_eq!(pads.translate(0, down), [Pressed(Pad::FIRST, StickDown)]);
        assert_eq!(pads.translate(1, Signal::Axis(Axis::LeftStickY, 0.1)), []);
        assert_eq!(pads.translate(0, Signal::Gone), [Released(Pad::FIRST, StickDown), Unplugged]);
        assert_eq!(pads.translate(0, down), [Pressed(Pad::FIRST, StickDown)]);
        assert_eq!(
            pads.translate(0, Signal::Button(Button::LeftTrigger, true)),
            [Pressed(Pad::FIRST, LeftShoulder)]
        );
        assert_eq!(pads.translate(0, Signal::Button(Button::Unknown, true)), []);
    }

    #[test]
    fn pads_count_in_the_order_of_use_and_a_new_one_takes_the_place_of_one_that_is_gone() {
        let (mut pads, down) = (Pads::default(), Signal::Button(Button::South, true));
        assert_eq!(pads.translate(0, Signal::Axis(Axis::LeftStickX, 0.1)), []);
        assert_eq!(pads.translate(7, down), [Pressed(Pad::FIRST, South)]);
        assert_eq!(pads.translate(3, down), [Pressed(Pad::SECOND, South)]);
        pads.translate(7, Signal::Gone);
        let up = Signal::Button(Button::South, false);
        assert_eq!(pads.translate(3, up), [Released(Pad::SECOND, South)]);
        assert_eq!(pads.translate(8, down), [Pressed(Pad::FIRST, South)]);
    }
}
