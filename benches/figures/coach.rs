//! Hints, reviews and raw judging.

use skyblue_blocks::engine::{Area, Game, Mode, Move, Setup};
use skyblue_blocks::workloads::{self, research::Player};

use super::*;

pub fn run() {
    for (columns, rows) in [(10, 20), (100, 100)] {
        for mode in [Mode::Endless, Mode::Practice] {
            let mut times =
                hint_times(Setup::new(mode, 1).with_area(Area::new(columns, rows).unwrap()));
            times.sort();
            let figures = format!("{:.1?}, {:.1?}", times[times.len() / 2], times[times.len() - 1]);
            report(&format!("a hint in {mode:?} on {columns} x {rows}: median, slowest"), figures);
        }
    }
    let record = workloads::record(Setup::new(Mode::Practice, 1), 500);
    let review = || time(|| assert_eq!(workloads::review(record.clone()), Some(500)));
    report("a review of 500 pieces", format!("{:.2?}", median(3, review)));

    let (player, start) = (Player::named("dt10").unwrap(), Instant::now());
    let placements: u64 = (0..50).map(|seed| player.play(10, seed, u64::MAX).placements).sum();
    report(
        "placements judged a second on 10 x 10",
        format!("{:.1} million", placements as f64 / start.elapsed().as_secs_f64() / 1e6),
    );
}

/// Every fourth piece is dropped blindly, because holes and overhangs make the search longer.
fn hint_times(setup: Setup) -> Vec<Duration> {
    let mut game = Game::new(setup);
    let hint = |piece| {
        if piece % 4 == 0 {
            game.play(Move::HardDrop);
        }
        time(|| game = workloads::hint(&game).unwrap_or_else(|| Game::new(setup)))
    };
    (0..300).map(hint).collect()
}
