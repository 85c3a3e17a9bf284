//! Runs the published benchmark for falling-block players, on all cores. See `docs/coach.md`.

use std::time::{Duration, Instant};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, value_parser};
use rayon::prelude::*;
use skyblue_blocks::workloads::research::Player;

/// Plays on a 10 × 10 board until no move fits, and prints the mean rows cleared.
#[derive(Parser)]
struct Arguments {
    /// Whose weights and search to use
    #[arg(long, value_parser = PossibleValuesParser::new(Player::NAMES).try_map(|name| Player::named(&name).ok_or("no such player")))]
    player: Player,
    /// How many games to play
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u32).range(1..))]
    games: u32,
    /// The first game's seed, which goes up by one
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn main() {
    let Arguments { player, games, seed } = Arguments::parse();
    let play = |number: u32| {
        let start = Instant::now();
        (player.play(10, seed.wrapping_add(number.into()), u64::MAX), start.elapsed())
    };
    let results: Vec<_> = (0..games).into_par_iter().with_max_len(1).map(play).collect();
    let (lines, count) =
        (results.iter().map(|(outcome, _)| outcome.lines as f64), f64::from(games));
    let mean = lines.clone().sum::<f64>() / count;
    let variance = lines.map(|lines| (lines - mean).powi(2)).sum::<f64>() / (count - 1.0).max(1.0);
    let placements: u64 = results.iter().map(|(outcome, _)| outcome.placements).sum();
    let busy: Duration = results.iter().map(|&(_, time)| time).sum();
    let report = serde_json::json!({
        "games": games,
        "mean_lines": mean,
        "ci95": 1.96 * (variance / count).sqrt(),
        "placements_per_second": (placements as f64 / busy.as_secs_f64()) as u64,
    });
    println!("{report}");
}
