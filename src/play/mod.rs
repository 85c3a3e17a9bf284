//! Games in real time: the clock, held keys, and what state the program is in.
//!
//! The time of day is always an argument, so all of this runs in tests without waiting.

mod keeper;
mod live;
mod replay;
mod run;
mod session;
#[cfg(test)]
mod tests;
mod viewer;

pub use keeper::News;
pub use replay::Replay;
pub use session::{Session, Status};
pub use viewer::Viewer;

/// A seed that nobody chose. If the system has no randomness to give, the time will do.
pub fn fresh_seed() -> u64 {
    let from_time = |_| std::time::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos() as u64;
    // 53 bits survive every JSON reader.
    rand::TryRng::try_next_u64(&mut rand::rngs::SysRng).unwrap_or_else(from_time) & ((1 << 53) - 1)
}
