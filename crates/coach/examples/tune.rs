//! Tunes the weights of the research player by the noisy cross-entropy method, and prints them.
//!
//! It plays on a board lower than the benchmark's, where games are short enough to compare.

#[path = "research/player.rs"]
#[expect(dead_code, reason = "the benchmark uses the rest")]
mod player;

use clap::Parser;
use player::Player;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use rayon::prelude::*;

const POPULATION: usize = 48;
const ELITE: usize = 8;
/// The first so many weights are tuned. The rest serve scoring, not survival.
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
    /// The standard deviation of the first generation's weights
    #[arg(long, default_value_t = 1.0)]
    spread: f32,
}

/// A normal distribution for each tuned weight.
struct Distribution {
    mean: Player,
    deviations: [f32; TUNED_FEATURES],
}

struct ScoredPlayer {
    player: Player,
    mean_lines: f32,
}

impl Distribution {
    fn sample(&self, random: &mut impl Rng) -> Player {
        let mut player = self.mean;
        for (weight, deviation) in player.weights.iter_mut().zip(self.deviations) {
            *weight += deviation * standard_normal(random);
        }
        player
    }

    /// The added noise keeps a lucky generation from ending the search.
    fn fit(&mut self, elite: &[ScoredPlayer], noise: f32) {
        let count = elite.len() as f32;
        for feature in 0..TUNED_FEATURES {
            let weights: Vec<f32> =
                elite.iter().map(|scored| scored.player.weights[feature]).collect();
            let mean = weights.iter().sum::<f32>() / count;
            let variance =
                weights.iter().map(|weight| (weight - mean).powi(2)).sum::<f32>() / count;
            self.mean.weights[feature] = mean;
            self.deviations[feature] = variance.sqrt() + noise;
        }
    }
}

fn main() {
    let arguments = Arguments::parse();
    let Some(mean) = Player::named("skyblue") else { return };
    let mut distribution = Distribution { mean, deviations: [arguments.spread; TUNED_FEATURES] };
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for generation in 0..arguments.generations {
        let players: Vec<_> = (0..POPULATION).map(|_| distribution.sample(&mut random)).collect();
        let seed = FIRST_SEED + (generation << 20);
        let mut ranking: Vec<_> =
            players.into_par_iter().map(|player| score(player, &arguments, seed)).collect();
        ranking.sort_by(|one, other| other.mean_lines.total_cmp(&one.mean_lines));
        distribution.fit(&ranking[..ELITE], 0.1 * arguments.spread);

        let median = ranking[POPULATION / 2].mean_lines;
        let weights = &distribution.mean.weights[..TUNED_FEATURES];
        println!("median {median:.0} rows: {weights:.2?}");
    }
}

fn score(player: Player, arguments: &Arguments, first_seed: u64) -> ScoredPlayer {
    let mut games = 0;
    let mut lines = 0;
    let mut pieces = 0;
    while pieces < arguments.pieces {
        let outcome = player.play(arguments.rows, first_seed + games, arguments.pieces);
        games += 1;
        lines += outcome.lines;
        pieces += outcome.pieces;
    }
    ScoredPlayer { player, mean_lines: lines as f32 / games as f32 }
}

/// The sum of twelve uniform numbers is close enough to a normal distribution.
fn standard_normal(random: &mut impl Rng) -> f32 {
    (0..12).map(|_| random.next_u32() as f32 / u32::MAX as f32).sum::<f32>() - 6.0
}
