//! The computer's six levels: their pace and attack, and each against the one below.

use rayon::prelude::*;
use skyblue_blocks::engine::Level;
use skyblue_blocks::workloads::{self, Round};

use super::report;

/// The levels were set on seeds below this.
const FIRST_SEED: u64 = 1_000_001;
const MATCHES: u64 = 100;

pub fn run() {
    for number in 2..=6 {
        let levels = [number, number - 1].map(|number| Level::new(number).unwrap());
        let seeds = (FIRST_SEED..FIRST_SEED + MATCHES).into_par_iter();
        let rounds: Vec<_> = seeds.map(|seed| workloads::round(levels, seed)).collect();
        let won = rounds.iter().filter(|round| round.has_left_won).count();
        report(
            &format!("level {number} beats level {}", number - 1),
            format!("{won} of {MATCHES}"),
        );
        for (seat, level) in [number, number - 1].into_iter().enumerate() {
            let what = format!("  level {level}: pieces a second, attack a minute");
            report(&what, pace(&rounds, seat));
        }
    }
}

fn pace(rounds: &[Round], seat: usize) -> String {
    let seconds: f64 = rounds.iter().map(|round| round.duration.as_secs_f64()).sum();
    let pieces: u32 = rounds.iter().map(|round| round.pieces[seat]).sum();
    let attack: u32 = rounds.iter().map(|round| round.attack[seat]).sum();
    format!("{:.2}, {:.1}", f64::from(pieces) / seconds, f64::from(attack) * 60.0 / seconds)
}
