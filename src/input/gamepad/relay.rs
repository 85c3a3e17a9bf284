//! Passes events from the one gamepad thread to whoever subscribes at the time.

use std::collections::BTreeMap;

use super::button::PadEvent;
use super::pads::{Pads, Signal};

pub struct Relay {
    subscribers: BTreeMap<u64, Subscriber>,
    next_id: u64,
    has_thread: bool,
}

struct Subscriber {
    deliver: Box<dyn Fn(PadEvent) + Send>,
    /// Its own, so that it hears no release without the press.
    pads: Pads,
}

impl Relay {
    pub const fn new() -> Self {
        Self { subscribers: BTreeMap::new(), next_id: 0, has_thread: false }
    }

    /// Returns the id to unsubscribe with. `spawn` is called if there is no thread, and returns
    /// whether it started one.
    pub fn subscribe(
        &mut self,
        deliver: impl Fn(PadEvent) + Send + 'static,
        spawn: impl FnOnce() -> bool,
    ) -> u64 {
        let id = self.next_id;
        self.next_id += 1;
        self.subscribers
            .insert(id, Subscriber { deliver: Box::new(deliver), pads: Pads::default() });
        if !self.has_thread {
            self.has_thread = spawn();
        }
        id
    }

    pub fn unsubscribe(&mut self, id: u64) {
        self.subscribers.remove(&id);
    }

    pub fn has_subscribers(&self) -> bool {
        !self.subscribers.is_empty()
    }

    /// The next subscriber starts another.
    pub fn forget_thread(&mut self) {
        self.has_thread = false;
    }

    pub fn send(&mut self, device: usize, signal: Signal) {
        for subscriber in self.subscribers.values_mut() {
            for event in subscriber.pads.translate(device, signal) {
                (subscriber.deliver)(event);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use gilrs::Button;

    use super::*;
    use crate::input::{Pad, PadButton};

    /// Returns whether that started a thread.
    fn switch_on_and_off(relay: &mut Relay) -> bool {
        let mut has_spawned = false;
        let spawn = || {
            has_spawned = true;
            true
        };
        let id = relay.subscribe(|_| {}, spawn);
        relay.unsubscribe(id);
        has_spawned
    }

    #[test]
    fn a_thread_is_started_only_when_there_is_none() {
        let mut relay = Relay::new();
        assert!(switch_on_and_off(&mut relay));
        assert!(!switch_on_and_off(&mut relay));
        assert!(!relay.has_subscribers());
        relay.forget_thread();
        assert!(switch_on_and_off(&mut relay));
    }

    #[test]
    fn a_subscriber_hears_only_what_happens_while_it_subscribes() {
        let mut relay = Relay::new();
        let (sender, events) = mpsc::channel();
        relay.send(0, Signal::Button(Button::North, true));
        let id = relay.subscribe(move |event| sender.send(event).unwrap(), || true);
        relay.send(0, Signal::Button(Button::North, false));
        relay.send(0, Signal::Button(Button::South, true));
        relay.unsubscribe(id);
        relay.send(0, Signal::Button(Button::East, true));
        assert_eq!(
            events.try_iter().collect::<Vec<_>>(),
            [PadEvent::Pressed(Pad::FIRST, PadButton::South)]
        );
    }
}
