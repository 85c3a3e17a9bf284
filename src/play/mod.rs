//! Games in real time: the clock, held keys, and what state the program is in.
//!
//! The time of day is always an argument, so all of this runs in tests without waiting.

mod demo;
mod keeper;
mod live;
mod pilot;
mod replay;
mod review;
mod run;
mod session;
mod show;
#[cfg(test)]
mod tests;
mod trial;
mod viewer;

pub use demo::Demo;
pub use keeper::News;
pub use pilot::Pilot;
pub use replay::Replay;
pub use review::{Lesson, Progress, Review};
pub use session::{Session, Status};
pub use show::Show;
pub use trial::Trial;
pub use viewer::Viewer;

use crate::engine::Mode;
use crate::store::record::{self, SeedSource};

/// The seed of a game that starts now.
pub fn seed_for(mode: Mode, chosen: Option<u64>) -> (u64, SeedSource) {
    match chosen {
        Some(seed) => (seed, SeedSource::Chosen),
        None if mode.spec().is_daily => (daily_seed(record::now()), SeedSource::Daily),
        None => (fresh_seed(), SeedSource::Random),
    }
}

/// The date in UTC, as in 20261225.
pub fn daily_seed(now: jiff::Timestamp) -> u64 {
    now.strftime("%Y%m%d").to_string().parse().unwrap_or_default()
}

/// A seed that nobody chose. If the system has no randomness to give, the time will do.
fn fresh_seed() -> u64 {
    let from_time = |_| std::time::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos() as u64;
    // 53 bits survive every JSON reader.
    rand::TryRng::try_next_u64(&mut rand::rngs::SysRng).unwrap_or_else(from_time) & ((1 << 53) - 1)
}
