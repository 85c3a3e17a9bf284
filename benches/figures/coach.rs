//! Hints and reviews.

use std::collections::BTreeMap;
use std::time::Duration;

use skyblue_blocks::engine::{Area, Game, Mode, Move, Setup};
use skyblue_blocks::workloads;

use super::{median, report, time};

pub fn run() {
    hints();
    reasons();
    review();
}

fn hints() {
    for (columns, rows) in [(10, 20), (100, 100)] {
        let area = Area::new(columns, rows).unwrap();
        for mode in [Mode::Endless, Mode::Practice] {
            let mut times = hint_times(Setup::new(mode, 1).with_area(area));
            times.sort();
            let median = times[times.len() / 2];
            let slowest = times[times.len() - 1];
            let what = format!("a hint in {mode:?} on {columns} x {rows}: median, slowest");
            report(&what, format!("{median:.1?}, {slowest:.1?}"));
        }
    }
}

/// Every fourth piece is dropped blindly, because holes and overhangs make the search longer.
fn hint_times(setup: Setup) -> Vec<Duration> {
    let mut game = Game::new(setup);
    let mut times = Vec::new();
    for piece in 0..300 {
        if piece % 4 == 0 {
            game.play(Move::HardDrop);
        }
        let follow = |game: &Game| {
            workloads::hint(game).map_or_else(|| Game::new(setup), |(after, _)| after)
        };
        times.push(time(|| game = follow(&game)));
    }
    times
}

/// In the games of someone who follows nine hints in ten, and drops the tenth piece blindly.
fn reasons() {
    const HINTS: usize = 1000;
    for mode in [Mode::Endless, Mode::Retro, Mode::Marathon, Mode::Sprint, Mode::Dig, Mode::Versus]
    {
        let mut games = (1_000_001..).map(|seed| Game::new(Setup::new(mode, seed)));
        let mut game = games.next().unwrap();
        let mut counts: BTreeMap<String, usize> = BTreeMap::new();
        for hint in 0..HINTS {
            if game.piece().is_none() {
                game = games.next().unwrap();
            }
            let (after, kind) = workloads::hint(&game).unwrap();
            *counts.entry(kind).or_default() += 1;
            if hint % 10 == 9 {
                game.play(Move::HardDrop);
            } else {
                game = after;
            }
        }
        let (kind, count) = counts.iter().max_by_key(|&(_, count)| count).unwrap();
        let figure = format!(
            "{kind}, {:.0}%, of {} kinds",
            *count as f64 * 100.0 / HINTS as f64,
            counts.len()
        );
        report(&format!("the commonest reason in {mode:?}"), figure);
    }
}

/// Of a mediocre game, which takes longer than the coach's own: each doubtful piece is searched twice.
fn review() {
    let record = workloads::record(Setup::new(Mode::Practice, 1), 500);
    let review_time = || time(|| assert_eq!(workloads::review(record.clone()), Some(500)));
    report("a review of 500 pieces", format!("{:.2?}", median(3, review_time)));
}
