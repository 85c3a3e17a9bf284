//! Gamepads, as presses and releases of named buttons. A stick counts as four more buttons.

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
struct Pads(Vec<(usize, PadButton)>);

impl Pads {
    fn translate(&mut self, pad: usize, signal: Signal) -> Vec<PadEvent> {
        let (ends, value) = match signal {
            Signal::Button(button, down) => {
                return named(button)
                    .and_then(|button| self.set(pad, button, down))
                    .into_iter()
                    .collect();
            }
            Signal::Axis(Axis::LeftStickX, value) => {
                ([PadButton::StickLeft, PadButton::StickRight], value)
            }
            Signal::Axis(Axis::LeftStickY, value) => {
                ([PadButton::StickDown, PadButton::StickUp], value)
            }
            Signal::Axis(..) => return Vec::new(),
            Signal::Gone => {
                self.0.clear();
                return vec![PadEvent::Unplugged];
            }
        };
        let [behind, ahead] = if value < 0.0 { [ends[1], ends[0]] } else { ends };
        let threshold = if self.0.contains(&(pad, ahead)) { LET_GO } else { PRESS };
        [self.set(pad, behind, false), self.set(pad, ahead, value.abs() > threshold)]
            .into_iter()
            .flatten()
            .collect()
    }

    fn set(&mut self, pad: usize, button: PadButton, down: bool) -> Option<PadEvent> {
        let was_down = self.0.extract_if(.., |held| *held == (pad, button)).count() > 0;
        self.0.extend(down.then_some((pad, button)));
        (down != was_down).then_some(if down {
            PadEvent::Pressed(button)
        } else {
            PadEvent::Released(button)
        })
    }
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
    let patience = cfg!(windows).then_some(Duration::from_secs(1));
    let mut pads = Pads::default();
    while !stopped.load(Ordering::Relaxed) {
        let Some(event) =
            gilrs.next_event_blocking(patience).filter(|_| !stopped.load(Ordering::Relaxed))
        else {
            continue;
        };
        let signal = match event.event {
            EventType::ButtonPressed(button, _) => Signal::Button(button, true),
            EventType::ButtonReleased(button, _) => Signal::Button(button, false),
            EventType::AxisChanged(axis, value, _) => Signal::Axis(axis, value),
            EventType::Disconnected => Signal::Gone,
            _ => continue,
        };
        pads.translate(event.id.into(), signal).into_iter().for_each(&deliver);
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
