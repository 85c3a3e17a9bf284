//! What the benchmarks and examples run, in terms that keep the rest of the crate private.

pub use crate::bot::research;
use crate::engine::Setup;
use crate::play::{Pilot, Replay};
use crate::store::record::{Header, Origin, Reading, SeedSource};
pub use crate::ui::Headless;

/// The record of the coach's game, up to so many pieces.
pub fn record(setup: Setup, pieces: u32) -> Vec<u8> {
    let mut pilot = Pilot::new(Header::new(setup, SeedSource::Random, Origin::Coach, ""));
    pilot.play(pieces, || {});
    pilot.into_record()
}

/// Opens a record, and returns what seeks to a fraction of its length.
pub fn seeker(record: Vec<u8>) -> Option<impl FnMut(f64)> {
    let mut replay = Replay::new(Reading::of(record).ok()?.record);
    Some(move |fraction| {
        replay.seek(replay.record().moment_at(replay.record().end.time.mul_f64(fraction)))
    })
}
