use std::time::Duration;

use crate::Timing;

/// Frames in 10,000 seconds. Each frame runs on the first whole millisecond of its time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FrameRate(u128);

const MILLIS: u128 = 10_000_000;

impl FrameRate {
    pub const CONSOLE: Self = Self(600_988);
    pub const ARCADE: Self = Self(598_400);

    /// Free timing has frames only in Console's delays.
    pub fn of(timing: Timing) -> Self {
        if timing == Timing::Arcade { Self::ARCADE } else { Self::CONSOLE }
    }

    pub fn time_of(self, frame: u64) -> Duration {
        let millis = (u128::from(frame) * MILLIS).div_ceil(self.0);
        Duration::from_millis(millis.try_into().unwrap_or(u64::MAX))
    }

    /// The last that has run by then.
    pub fn frame_at(self, time: Duration) -> u64 {
        (time.as_millis() * self.0 / MILLIS).try_into().unwrap_or(u64::MAX)
    }

    pub fn nearest_frames(self, millis: u32) -> u32 {
        ((u128::from(millis) * self.0 + MILLIS / 2) / MILLIS) as u32
    }

    pub fn frame_time(self) -> Duration {
        Duration::from_nanos((MILLIS * 1_000_000 / self.0) as u64)
    }
}
