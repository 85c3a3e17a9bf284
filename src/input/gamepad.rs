//! Gamepads, as presses and releases of named buttons. A stick counts as four more buttons.

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use gilrs::{Axis, Button, EventType, GilrsBuilder};

use crate::named::named_enum;

/// A stick presses beyond the first and lets go within the second, so a tremble does nothing.
const PRESS: f32 = 0.6;
const LET_GO: f32 = 0.4;

named_enum! {
    pub enum PadButton {
        South = "south",
        East = "east",
        West = "west",
        North = "north",
        LeftShoulder = "left_shoulder",
        RightShoulder = "right_shoulder",
        LeftTrigger = "left_trigger",
        RightTrigger = "right_trigger",
        Select = "select",
        Start = "start",
        PadLeft = "pad_left",
        PadRight = "pad_right",
        PadUp = "pad_up",
        PadDown = "pad_down",
        StickLeft = "stick_left",
        StickRight = "stick_right",
        StickUp = "stick_up",
        StickDown = "stick_down",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadEvent {
    Pressed(PadButton),
    Released(PadButton),
    Unplugged,
}

/// What matters of a gilrs event. Tests can make these, and cannot make those.
#[derive(Clone, Copy)]
enum Signal {
    Button(Button, bool),
    Axis(Axis, f32),
    Gone,
}

/// The buttons that are down, each with the number of its pad.
#[derive(Default)]
struct Pads {
    down: HashSet<(usize, PadButton)>,
}

impl Pads {
    fn translate(&mut self, pad: usize, signal: Signal) -> Vec<PadEvent> {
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
                self.down.clear();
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

/// Listens to all pads, those plugged in later too, until it is dropped.
pub struct PadListener {
    stopped: Arc<AtomicBool>,
}

impl PadListener {
    /// Where there are no input devices, it never hears anything.
    pub fn start(deliver: impl Fn(PadEvent) + Send + 'static) -> Self {
        let stopped = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&stopped);
        _ = thread::Builder::new().name("gamepad".into()).spawn(move || listen(&flag, deliver));
        Self { stopped }
    }
}

impl Drop for PadListener {
    fn drop(&mut self) {
        self.stopped.store(true, Ordering::Relaxed);
    }
}

fn listen(stopped: &AtomicBool, deliver: impl Fn(PadEvent)) {
    // With force feedback on, gilrs never sleeps.
    let Ok(mut gilrs) = GilrsBuilder::new().with_force_feedback(false).build() else { return };
    // On Windows gilrs polls for as long as it lives, so there it must notice being stopped.
    let timeout = cfg!(windows).then_some(Duration::from_secs(1));
    let mut pads = Pads::default();
    while !stopped.load(Ordering::Relaxed) {
        let Some(event) = gilrs.next_event_blocking(timeout) else { continue };
        if stopped.load(Ordering::Relaxed) {
            return;
        }
        let signal = match event.event {
            EventType::ButtonPressed(button, _) => Signal::Button(button, true),
            EventType::ButtonReleased(button, _) => Signal::Button(button, false),
            EventType::AxisChanged(axis, value, _) => Signal::Axis(axis, value),
            EventType::Disconnected => Signal::Gone,
            _ => continue,
        };
        for event in pads.translate(event.id.into(), signal) {
            deliver(event);
        }
    }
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
    fn pads_are_told_apart_and_unplugging_forgets_what_was_down() {
        let (mut pads, down) = (Pads::default(), Signal::Axis(Axis::LeftStickY, -1.0));
        assert_eq!(pads.translate(0, down), [Pressed(StickDown)]);
        assert_eq!(pads.translate(1, Signal::Axis(Axis::LeftStickY, 0.1)), []);
        assert_eq!(pads.translate(0, Signal::Gone), [Unplugged]);
        assert_eq!(pads.translate(0, down), [Pressed(StickDown)]);
        assert_eq!(
            pads.translate(0, Signal::Button(Button::LeftTrigger, true)),
            [Pressed(LeftShoulder)]
        );
        assert_eq!(pads.translate(0, Signal::Button(Button::Unknown, true)), []);
    }
}
