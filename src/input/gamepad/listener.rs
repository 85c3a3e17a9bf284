//! The thread that reads the pads through gilrs.
//!
//! On Linux and macOS, gilrs starts a thread that outlives it, and its wait cannot be interrupted.
//! So one instance is kept for good, asleep until a pad is touched. On Windows it polls for as long
//! as it lives, so there it is dropped once nobody listens.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use gilrs::{EventType, GilrsBuilder};

use super::button::PadEvent;
use super::pads::Signal;
use super::relay::Relay;

const GILRS_POLLS: bool = cfg!(windows);
/// How soon polling stops after the last listener is dropped.
const STOP_CHECK_INTERVAL: Duration = Duration::from_secs(1);

/// Listens to all pads, those plugged in later too, until it is dropped.
pub struct PadListener {
    id: u64,
}

impl PadListener {
    /// Where there are no input devices, it never hears anything.
    /// `deliver` is called under a lock, so it must not start or drop a listener.
    pub fn start(deliver: impl Fn(PadEvent) + Send + 'static) -> Self {
        let spawn = || thread::Builder::new().name("gamepad".into()).spawn(listen).is_ok();
        Self { id: lock_relay().subscribe(deliver, spawn) }
    }
}

impl Drop for PadListener {
    fn drop(&mut self) {
        lock_relay().unsubscribe(self.id);
    }
}

fn lock_relay() -> MutexGuard<'static, Relay> {
    static RELAY: Mutex<Relay> = Mutex::new(Relay::new());
    RELAY.lock().unwrap_or_else(PoisonError::into_inner)
}

fn listen() {
    // With force feedback on, gilrs never sleeps.
    let Ok(mut gilrs) = GilrsBuilder::new().with_force_feedback(false).build() else {
        lock_relay().forget_thread();
        return;
    };
    let timeout = GILRS_POLLS.then_some(STOP_CHECK_INTERVAL);
    loop {
        let event = gilrs.next_event_blocking(timeout);
        let mut relay = lock_relay();
        if GILRS_POLLS && !relay.has_subscribers() {
            relay.forget_thread();
            return;
        }
        if let Some(event) = event
            && let Some(signal) = signal_of(event.event)
        {
            relay.send(event.id.into(), signal);
        }
    }
}

fn signal_of(event: EventType) -> Option<Signal> {
    match event {
        EventType::ButtonPressed(button, _) => Some(Signal::Button(button, true)),
        EventType::ButtonReleased(button, _) => Some(Signal::Button(button, false)),
        EventType::AxisChanged(axis, value, _) => Some(Signal::Axis(axis, value)),
        EventType::Disconnected => Some(Signal::Gone),
        _ => None,
    }
}
