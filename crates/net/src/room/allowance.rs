//! A limit on how often something may happen, with room for a burst.

use std::time::Duration;

pub struct Allowance {
    interval: Duration,
    burst: u32,
    /// When all that has happened would have been due.
    used_until: Duration,
}

impl Allowance {
    pub fn new(interval: Duration, burst: u32) -> Self {
        Self { interval, burst, used_until: Duration::ZERO }
    }

    /// Returns whether one more is allowed.
    pub fn spend(&mut self, now: Duration) -> bool {
        self.used_until = self.used_until.max(now) + self.interval;
        self.used_until <= now + self.interval * self.burst
    }
}
