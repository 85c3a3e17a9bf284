//! Decides when the device is open: only while there is something to hear.

use std::time::Duration;

use super::cue::Cue;
use super::mixer::SharedMixer;

const POLL_INTERVAL: Duration = Duration::from_millis(100);
/// Time for the device to play out what it has been given.
const DRAIN_TIME: Duration = Duration::from_millis(150);
/// Opening takes long enough to hear, so between a game's effects the device stays open.
const LINGER_TIME: Duration = Duration::from_secs(3);
/// A stream is lost when it takes no samples for this long. Wireless ones are slow to start.
const STALL_TIMEOUT: Duration = Duration::from_secs(3);
/// The same, for a stream that also reports errors. Errors alone are common just after opening.
const STALL_TIMEOUT_WITH_ERRORS: Duration = Duration::from_millis(300);
const RETRY_INTERVAL: Duration = Duration::from_secs(3);

pub trait Device {
    /// Starts pulling samples from the mixer. Returns whether that worked.
    fn open(&mut self, mixer: SharedMixer) -> bool;
    fn close(&mut self);
    /// Whether the stream has reported an error since the last call.
    fn take_error(&mut self) -> bool;
}

enum State {
    Closed { retry_at: Duration },
    Open { blocks_rendered: u64, progressed_at: Duration, audible_at: Duration },
}

pub struct Output<D> {
    device: D,
    mixer: SharedMixer,
    state: State,
    has_failed: bool,
}

impl<D: Device> Output<D> {
    pub fn new(device: D) -> Self {
        let state = State::Closed { retry_at: Duration::ZERO };
        Self { device, mixer: SharedMixer::default(), state, has_failed: false }
    }

    /// Whether the device has ever refused to open, or been lost.
    pub fn has_failed(&self) -> bool {
        self.has_failed
    }

    pub fn handle(&mut self, cue: Cue, now: Duration) {
        let mut mixer = self.mixer.lock();
        mixer.handle(cue);
        if let State::Closed { retry_at } = self.state
            && now < retry_at
        {
            mixer.drop_backlog();
        }
    }

    /// Opens or closes the device, and says how soon to call again. `None` means not until a cue.
    pub fn update(&mut self, now: Duration) -> Option<Duration> {
        let mixer = self.mixer.lock();
        let is_audible = mixer.is_audible();
        let rendered = mixer.blocks_rendered();
        let idle_timeout = if mixer.expects_effects() { LINGER_TIME } else { DRAIN_TIME };
        // The device's own thread takes this lock, so it must be free while opening and closing.
        drop(mixer);

        match &mut self.state {
            State::Closed { .. } if !is_audible => return None,
            State::Closed { retry_at } if now < *retry_at => return Some(*retry_at - now),
            State::Closed { .. } => {
                if !self.device.open(self.mixer.clone()) {
                    return self.retry_later(now);
                }
                self.state =
                    State::Open { blocks_rendered: rendered, progressed_at: now, audible_at: now };
            }
            State::Open { blocks_rendered, progressed_at, audible_at } => {
                if *blocks_rendered != rendered {
                    *blocks_rendered = rendered;
                    *progressed_at = now;
                }
                if is_audible {
                    *audible_at = now;
                }
                let has_error = self.device.take_error();
                let timeout = if has_error { STALL_TIMEOUT_WITH_ERRORS } else { STALL_TIMEOUT };
                if now >= *progressed_at + timeout {
                    return self.retry_later(now);
                }
                if now >= *audible_at + idle_timeout {
                    self.device.close();
                    self.state = State::Closed { retry_at: now };
                    return None;
                }
            }
        }
        Some(POLL_INTERVAL)
    }

    fn retry_later(&mut self, now: Duration) -> Option<Duration> {
        self.device.close();
        self.has_failed = true;
        self.state = State::Closed { retry_at: now + RETRY_INTERVAL };
        self.mixer.lock().drop_backlog();
        self.update(now)
    }
}
