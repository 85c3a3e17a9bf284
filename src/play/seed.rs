//! Where a new game's seed comes from.

use std::time::UNIX_EPOCH;

use rand::TryRng;
use rand::rngs::SysRng;

use crate::engine::Rules;
use crate::store::record::{self, SeedSource};

/// Every JSON reader keeps a number of this many bits exactly.
const SEED_BITS: u32 = 53;

/// The seed of a game that starts now.
pub fn seed_for(rules: &Rules, chosen: Option<u64>) -> (u64, SeedSource) {
    match chosen {
        Some(seed) => (seed, SeedSource::Chosen),
        None if rules.is_daily() => (daily_seed(record::now()), SeedSource::Daily),
        None => (random_seed(), SeedSource::Random),
    }
}

/// The date in UTC, as in 20261225.
pub fn daily_seed(now: jiff::Timestamp) -> u64 {
    now.strftime("%Y%m%d").to_string().parse().unwrap_or_default()
}

/// If the system has no randomness to give, the time will do.
pub fn random_seed() -> u64 {
    let from_time = |_| UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos() as u64;
    SysRng.try_next_u64().unwrap_or_else(from_time) % (1 << SEED_BITS)
}
