//! What the benchmarks measure, in terms that keep the rest of the crate private.

use std::time::Duration;

use crate::engine::{Game, Move, Setup};
use crate::play::Replay;
use crate::store::record::{Header, Origin, Reading, Recorder, SeedSource};
pub use crate::ui::Headless;

/// The record of a game that is ended after so many pieces.
pub fn record(setup: Setup, pieces: u32) -> Vec<u8> {
    let mut recorder = Recorder::new(Header::new(setup, SeedSource::Random, Origin::Player, ""));
    while recorder.game().tally().pieces < pieces && recorder.game().ending().is_none() {
        recorder.advance_to(recorder.game().clock() + Duration::from_millis(40));
        for action in tidiest(recorder.game()) {
            recorder.play(action);
        }
    }
    recorder.abandon();
    recorder.take_text()
}

/// The straight drop that leaves the smoothest stack.
fn tidiest(game: &Game) -> Vec<Move> {
    let (columns, wall) = (game.board().area().columns(), 1_u128 << game.board().area().columns());
    let mess = |moves: &Vec<Move>| {
        let mut game = game.clone();
        moves.iter().for_each(|&action| _ = (action != Move::HardDrop).then(|| game.play(action)));
        let height: i32 =
            game.ghost().map_or(0, |ghost| ghost.cells().iter().map(|cell| cell.1).sum());
        game.play(Move::HardDrop);
        let rows: Vec<_> =
            [wall - 1].into_iter().chain(game.board().filled_rows()).chain([0]).collect();
        let edges = |pair: &[u128]| {
            4 * (pair[0] ^ pair[1]).count_ones()
                + 2 * ((pair[1] | wall) ^ (pair[1] << 1 | 1)).count_ones()
        };
        height + rows.windows(2).map(edges).sum::<u32>() as i32
    };
    let drop = |turns, shift: i32| {
        let side = if shift < 0 { Move::Left } else { Move::Right };
        [
            vec![Move::Clockwise; turns],
            vec![side; shift.unsigned_abs() as usize],
            vec![Move::HardDrop],
        ]
        .concat()
    };
    (0..4)
        .flat_map(|turns| (-columns / 2..=columns / 2).map(move |shift| drop(turns, shift)))
        .min_by_key(mess)
        .unwrap_or_default()
}

/// Opens a record, and returns what seeks to a fraction of its length.
pub fn seeker(record: Vec<u8>) -> Option<impl FnMut(f64)> {
    let mut replay = Replay::new(Reading::of(record).ok()?.record);
    Some(move |fraction| {
        replay.seek(replay.record().moment_at(replay.record().end.time.mul_f64(fraction)))
    })
}
