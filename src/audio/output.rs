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
/// The waits before each try to replace a lost stream. The next device may take a moment to appear.
const REOPEN_DELAYS: [Duration; 4] = [
    Duration::ZERO,
    Duration::from_millis(200),
    Duration::from_millis(400),
    Duration::from_millis(800),
];
/// A stream that has played for this long has replaced the lost one.
const RECOVERY_TIME: Duration = Duration::from_secs(1);
/// The wait between tries while no device works.
const RETRY_INTERVAL: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StreamError {
    /// The stream may play on.
    Glitch,
    /// The stream will never play again.
    Lost,
}

pub trait Device {
    /// Starts pulling samples from the mixer. Returns whether that worked.
    fn open(&mut self, mixer: SharedMixer) -> bool;
    fn close(&mut self);
    /// The worst that the open stream has reported since the last call.
    fn take_error(&mut self) -> Option<StreamError>;
}

enum State {
    Closed {
        retry_at: Duration,
    },
    Open {
        opened_at: Duration,
        blocks_rendered: u64,
        progressed_at: Duration,
        audible_at: Duration,
    },
}

pub struct Output<D> {
    device: D,
    mixer: SharedMixer,
    state: State,
    /// How many of `REOPEN_DELAYS` have been used since a stream last worked.
    reopens: usize,
    has_failed: bool,
}

impl<D: Device> Output<D> {
    pub fn new(device: D) -> Self {
        let state = State::Closed { retry_at: Duration::ZERO };
        Self { device, mixer: SharedMixer::default(), state, reopens: 0, has_failed: false }
    }

    /// Whether the device has ever refused to open, or been lost and not replaced.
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
                    let is_replacing = self.reopens > 0;
                    return if is_replacing { self.reopen(now) } else { self.fail(now) };
                }
                self.state = State::Open {
                    opened_at: now,
                    blocks_rendered: rendered,
                    progressed_at: now,
                    audible_at: now,
                };
            }
            State::Open { opened_at, blocks_rendered, progressed_at, audible_at } => {
                if *blocks_rendered != rendered {
                    *blocks_rendered = rendered;
                    *progressed_at = now;
                }
                if is_audible {
                    *audible_at = now;
                }
                if *progressed_at >= *opened_at + RECOVERY_TIME {
                    self.reopens = 0;
                }
                let timeout = match self.device.take_error() {
                    Some(StreamError::Lost) => return self.reopen(now),
                    Some(StreamError::Glitch) => STALL_TIMEOUT_WITH_ERRORS,
                    None => STALL_TIMEOUT,
                };
                if now >= *progressed_at + timeout {
                    self.mixer.lock().drop_backlog();
                    // A stall is slow to show, so it gets one more try and not several.
                    let is_replacing = self.reopens > 0;
                    return if is_replacing { self.fail(now) } else { self.reopen(now) };
                }
                if now >= *audible_at + idle_timeout {
                    self.device.close();
                    self.reopens = 0;
                    self.state = State::Closed { retry_at: now };
                    return None;
                }
            }
        }
        Some(POLL_INTERVAL)
    }

    fn reopen(&mut self, now: Duration) -> Option<Duration> {
        let Some(&delay) = REOPEN_DELAYS.get(self.reopens) else { return self.fail(now) };
        self.reopens += 1;
        self.retry_after(delay, now)
    }

    fn fail(&mut self, now: Duration) -> Option<Duration> {
        self.has_failed = true;
        self.reopens = REOPEN_DELAYS.len();
        self.retry_after(RETRY_INTERVAL, now)
    }

    fn retry_after(&mut self, delay: Duration, now: Duration) -> Option<Duration> {
        self.device.close();
        self.state = State::Closed { retry_at: now + delay };
        if !delay.is_zero() {
            self.mixer.lock().drop_backlog();
        }
        self.update(now)
    }
}
