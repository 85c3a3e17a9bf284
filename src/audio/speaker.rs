//! Decides when the device is open: only while there is something to hear.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::Cue;
use super::orchestra::Orchestra;

const CHECK: Duration = Duration::from_millis(100);
/// Time for the device to play out what it has been given.
const DRAIN: Duration = Duration::from_millis(150);
/// Opening takes long enough to hear, so between a game's effects the device stays open.
const LINGER: Duration = Duration::from_secs(3);
/// A stream is lost when it takes no samples for this long. Wireless ones are slow to start.
const STARVED: Duration = Duration::from_secs(3);
/// The same, for a stream that also reports errors. Errors alone burst harmlessly on opening.
const FAILING: Duration = Duration::from_millis(300);
const RETRY: Duration = Duration::from_secs(3);

#[derive(Clone, Default)]
pub struct SharedOrchestra(Arc<Mutex<Orchestra>>);

impl SharedOrchestra {
    pub fn lock(&self) -> MutexGuard<'_, Orchestra> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub trait Device {
    /// Starts pulling samples from the orchestra. Returns whether that worked.
    fn open(&mut self, orchestra: SharedOrchestra) -> bool;
    fn close(&mut self);
    /// Whether the stream has reported an error since the last call.
    fn take_error(&mut self) -> bool;
}

enum State {
    Closed { retry_at: Duration },
    Open { blocks: u64, progressed_at: Duration, audible_at: Duration },
}

pub struct Speaker<D> {
    device: D,
    orchestra: SharedOrchestra,
    state: State,
    failed: bool,
}

impl<D: Device> Speaker<D> {
    pub fn new(device: D) -> Self {
        let state = State::Closed { retry_at: Duration::ZERO };
        Self { device, orchestra: SharedOrchestra::default(), state, failed: false }
    }

    pub fn has_failed(&self) -> bool {
        self.failed
    }

    pub fn take(&mut self, cue: Cue, now: Duration) {
        let mut orchestra = self.orchestra.lock();
        orchestra.take(cue);
        if matches!(self.state, State::Closed { retry_at } if now < retry_at) {
            orchestra.drop_backlog();
        }
    }

    /// Opens or closes the device, and says how soon to call again. `None` means not until a cue.
    pub fn tend(&mut self, now: Duration) -> Option<Duration> {
        let orchestra = self.orchestra.lock();
        let (audible, rendered) = (orchestra.is_audible(), orchestra.blocks_rendered());
        let quiet_time = if orchestra.expects_effects() { LINGER } else { DRAIN };
        drop(orchestra);
        match &mut self.state {
            State::Closed { .. } if !audible => return None,
            State::Closed { retry_at } if now < *retry_at => return Some(*retry_at - now),
            State::Closed { .. } => {
                if !self.device.open(self.orchestra.clone()) {
                    return self.give_up(now);
                }
                self.state = State::Open { blocks: rendered, progressed_at: now, audible_at: now };
            }
            State::Open { blocks, progressed_at, audible_at } => {
                if std::mem::replace(blocks, rendered) != rendered {
                    *progressed_at = now;
                }
                if audible {
                    *audible_at = now;
                }
                if now >= *progressed_at + if self.device.take_error() { FAILING } else { STARVED }
                {
                    return self.give_up(now);
                }
                if now >= *audible_at + quiet_time {
                    self.device.close();
                    self.state = State::Closed { retry_at: now };
                    return None;
                }
            }
        }
        Some(CHECK)
    }

    fn give_up(&mut self, now: Duration) -> Option<Duration> {
        self.device.close();
        self.failed = true;
        self.state = State::Closed { retry_at: now + RETRY };
        self.orchestra.lock().drop_backlog();
        self.tend(now)
    }
}
