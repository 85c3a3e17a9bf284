//! What the benchmarks and examples run, in terms that keep the rest of the crate private.

pub use crate::audio::rehearse;
use crate::bot;
pub use crate::bot::research;
use crate::engine::{Game, Setup};
use crate::play::{Pilot, Progress, Replay, Review};
use crate::store::record::{Header, Origin, Reading, SeedSource};
pub use crate::ui::Headless;

/// The record of the coach's game, up to so many pieces.
pub fn record(setup: Setup, pieces: u32) -> Vec<u8> {
    let mut pilot = Pilot::new(Header::new(setup, SeedSource::Random, Origin::Coach, ""));
    pilot.play(pieces, || {});
    pilot.into_record()
}

/// The game after following a hint.
pub fn hint(game: &Game) -> Option<Game> {
    Some(bot::advise(game, None)?.placement.applied_to(game))
}

/// Reviews a record, and returns how many pieces it has.
pub fn review(record: Vec<u8>) -> Option<usize> {
    Some(Review::of(Reading::of(record).ok()?.record, &Progress::default())?.health.len())
}

/// Opens a record, and returns what seeks to a fraction of its length.
pub fn seeker(record: Vec<u8>) -> Option<impl FnMut(f64)> {
    let mut replay = Replay::new(Reading::of(record).ok()?.record);
    Some(move |fraction| {
        replay.seek(replay.record().moment_at(replay.record().end.time.mul_f64(fraction)))
    })
}
