//! Runs the published benchmark for falling-block players, on all cores. See `docs/development/coach.md`.

mod player;

use std::time::{Duration, Instant};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, value_parser};
use player::{Outcome, Player};
use rayon::prelude::*;

const ROWS: i32 = 10;

/// Plays on a 10 × 10 board until no move fits, and prints the mean rows cleared.
#[derive(Parser)]
struct Arguments {
    /// Whose weights and search to use
    #[arg(long, value_parser = player_parser())]
    player: Player,
    /// How many games to play
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u32).range(1..))]
    games: u32,
    /// The first game's seed, which goes up by one
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn player_parser() -> impl TypedValueParser<Value = Player> {
    PossibleValuesParser::new(Player::NAMES)
        .try_map(|name| Player::named(&name).ok_or("no such player"))
}

struct TimedGame {
    outcome: Outcome,
    time: Duration,
}

fn play(player: &Player, seed: u64) -> TimedGame {
    let start = Instant::now();
    let outcome = player.play(ROWS, seed, u64::MAX);
    TimedGame { outcome, time: start.elapsed() }
}

fn main() {
    let Arguments { player, games, seed } = Arguments::parse();
    // Games differ greatly in length, so each is a task of its own.
    let results: Vec<TimedGame> = (0..games)
        .into_par_iter()
        .with_max_len(1)
        .map(|number| play(&player, seed.wrapping_add(number.into())))
        .collect();

    let count = f64::from(games);
    let lines: Vec<f64> = results.iter().map(|game| game.outcome.lines as f64).collect();
    let mean = lines.iter().sum::<f64>() / count;
    let squared_deviations: f64 = lines.iter().map(|lines| (lines - mean).powi(2)).sum();
    let variance = squared_deviations / (count - 1.0).max(1.0);
    let placements: u64 = results.iter().map(|game| game.outcome.placements).sum();
    let total_time: Duration = results.iter().map(|game| game.time).sum();
    let report = serde_json::json!({
        "games": games,
        "mean_lines": mean,
        "ci95": 1.96 * (variance / count).sqrt(),
        "placements_per_second": (placements as f64 / total_time.as_secs_f64()) as u64,
    });
    println!("{report}");
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines_in_30_games(name: &str) -> u64 {
        let player = Player::named(name).unwrap();
        (0..30).map(|seed| player.play(5, seed, u64::MAX).lines).sum()
    }

    #[test]
    fn looking_one_piece_further_outlives_the_published_player() {
        let published = lines_in_30_games("dt10");
        assert!(published > 0);
        assert!(lines_in_30_games("skyblue") > published);
    }

    #[test]
    fn every_listed_name_is_a_player() {
        for name in Player::NAMES {
            assert!(Player::named(name).is_some(), "{name}");
        }
    }
}
