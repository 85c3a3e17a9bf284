//! Tunes the weights of the research player by the noisy cross-entropy method, and prints them.
//!
//! It plays on a board lower than the benchmark's, where games are short enough to compare.

use clap::Parser;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use rayon::prelude::*;
use skyblue_blocks::workloads::research::Player;

const POPULATION: usize = 48;
const ELITE: usize = 8;
/// The rest of the features serve scoring, not survival.
const TUNED_FEATURES: usize = 12;
/// Far from the seeds that results are reported on.
const FIRST_SEED: u64 = 1 << 40;

/// Starts from the present weights of the `skyblue` player.
#[derive(Parser)]
struct Arguments {
    /// The board's height
    #[arg(long, default_value_t = 7, value_parser = clap::value_parser!(i32).range(4..=30))]
    rows: i32,
    /// Pieces that each set of weights plays in a generation
    #[arg(long, default_value_t = 20_000)]
    pieces: u64,
    #[arg(long, default_value_t = 20)]
    generations: u64,
    /// How far the first generation strays
    #[arg(long, default_value_t = 1.0)]
    spread: f32,
}

fn main() {
    let arguments = Arguments::parse();
    let Some(mut mean) = Player::named("skyblue") else { return };
    let (mut spread, mut random) =
        ([arguments.spread; TUNED_FEATURES], Xoshiro256PlusPlus::seed_from_u64(1));
    for generation in 0..arguments.generations {
        let mut stray = |mut player: Player| {
            player
                .weights
                .iter_mut()
                .zip(spread)
                .for_each(|(weight, spread)| *weight += spread * normal(&mut random));
            player
        };
        let players: Vec<_> = (0..POPULATION).map(|_| stray(mean)).collect();
        let seed = FIRST_SEED + (generation << 20);
        let mut results: Vec<_> = players
            .into_par_iter()
            .map(|player| (lines_a_game(&player, &arguments, seed), player))
            .collect();
        results.sort_by(|one, other| other.0.total_cmp(&one.0));
        for (feature, spread) in spread.iter_mut().enumerate() {
            let elite = results[..ELITE].iter().map(|(_, player)| player.weights[feature]);
            let middle = elite.clone().sum::<f32>() / ELITE as f32;
            let variance =
                elite.map(|weight| (weight - middle).powi(2)).sum::<f32>() / ELITE as f32;
            // The added noise keeps a lucky generation from ending the search.
            (mean.weights[feature], *spread) = (middle, variance.sqrt() + 0.1 * arguments.spread);
        }
        println!(
            "median {:.0} rows: {:.2?}",
            results[POPULATION / 2].0,
            &mean.weights[..TUNED_FEATURES]
        );
    }
}

fn lines_a_game(player: &Player, arguments: &Arguments, seed: u64) -> f32 {
    let (mut games, mut lines, mut pieces) = (0, 0, 0);
    while pieces < arguments.pieces {
        let outcome = player.play(arguments.rows, seed + games, arguments.pieces);
        (games, lines, pieces) = (games + 1, lines + outcome.lines, pieces + outcome.pieces);
    }
    lines as f32 / games as f32
}

/// Twelve uniform numbers come close enough to a bell curve.
fn normal(random: &mut impl Rng) -> f32 {
    (0..12).map(|_| random.next_u32() as f32 / u32::MAX as f32).sum::<f32>() - 6.0
}
