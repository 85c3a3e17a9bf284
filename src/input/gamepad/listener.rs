//! The thread that reads the pads through gilrs.
//!
//! On Linux and macOS, gilrs starts a thread that outlives it, and its wait cannot be interrupted.
//! So one instance is kept for good, asleep until a pad is touched. On Windows it polls for as long
//! as it lives, so there it lives only while a pad is plugged in and somebody listens.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use std::{iter, thread};

use gilrs::{EventType, Gilrs, GilrsBuilder};

use super::button::PadEvent;
use super::pads::{Signal, put_diagonals_in_order};
use super::relay::Relay;

const GILRS_POLLS: bool = cfg!(windows);
/// How soon polling stops after the last listener is dropped.
const STOP_CHECK_INTERVAL: Duration = Duration::from_secs(1);

const SECOND_LOOK: Duration = Duration::from_millis(300);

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
    while let Some(mut gilrs) = open() {
        relay_events(&mut gilrs);
        let mut relay = lock_relay();
        if !relay.has_subscribers() {
            return relay.forget_thread();
        }
    }
    lock_relay().forget_thread();
}

fn open() -> Option<Gilrs> {
    // With force feedback on, gilrs never sleeps.
    let build = || GilrsBuilder::new().with_force_feedback(false).build().ok();
    #[cfg(windows)]
    super::arrival::wait_for_pad().ok()?;
    let mut first = build()?;
    if !cfg!(target_os = "linux") {
        return Some(first);
    }
    // There it lists the pads and only then watches for more, so a second look finds one that came between.
    let watching_from = Instant::now() + SECOND_LOOK;
    while let Some(left) = watching_from.checked_duration_since(Instant::now()) {
        relay_report(&mut first, Some(left + Duration::from_millis(1)));
    }
    let second = build().filter(|second| second.gamepads().count() > first.gamepads().count());
    Some(second.unwrap_or(first))
}

/// Returns only where gilrs polls, once there is nothing to poll for.
fn relay_events(gilrs: &mut Gilrs) {
    loop {
        relay_report(gilrs, GILRS_POLLS.then_some(STOP_CHECK_INTERVAL));
        if GILRS_POLLS && (gilrs.gamepads().count() == 0 || !lock_relay().has_subscribers()) {
            return;
        }
    }
}

/// Waits for an event, and passes it on with those that came along.
fn relay_report(gilrs: &mut Gilrs, timeout: Option<Duration>) {
    let first = gilrs.next_event_blocking(timeout);
    let events = first.into_iter().chain(iter::from_fn(|| gilrs.next_event()));
    let mut signals: Vec<_> =
        events.filter_map(|event| Some((event.id.into(), signal_of(event.event)?))).collect();
    put_diagonals_in_order(&mut signals);
    let mut relay = lock_relay();
    for (device, signal) in signals {
        relay.send(device, signal);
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
