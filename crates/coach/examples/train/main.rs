//! Trains one of the coach's networks by self-play, and writes it after each generation.
//!
//! `docs/development/coach.md` has the commands that made those in `crates/coach/networks`.

mod learner;
mod student;
mod trainer;

use std::error::Error;
use std::path::PathBuf;
use std::{fs, io};

use clap::Parser;
use clap::builder::{PossibleValuesParser, RangedU64ValueParser};
use trainer::Trainer;

#[derive(Parser)]
struct Arguments {
    #[arg(value_parser = PossibleValuesParser::new(Trainer::OBJECTIVES))]
    objective: String,
    /// The network's file. If it exists, training goes on from it
    file: PathBuf,
    #[arg(long, default_value_t = 80)]
    generations: u32,
    /// Of the search that gives the targets
    #[arg(long, default_value_t = 4, value_parser = RangedU64ValueParser::<usize>::new().range(1..=1000))]
    width: usize,
    #[arg(long, default_value_t = 5, value_parser = RangedU64ValueParser::<usize>::new().range(1..=6))]
    depth: usize,
    /// The first learning rate. It falls to a tenth of that
    #[arg(long, default_value_t = 0.002)]
    rate: f32,
    #[arg(long, default_value_t = 0)]
    seed: u32,
}

fn main() -> Result<(), Box<dyn Error>> {
    let Arguments { objective, file, generations, width, depth, rate, seed } = Arguments::parse();
    let start = match fs::read(&file) {
        Ok(bytes) => Some(bytes),
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        Err(error) => return Err(error.into()),
    };
    let mut trainer =
        Trainer::new(&objective, start.as_deref(), seed).ok_or("no such objective")?;
    for generation in 0..generations {
        let rate = rate * 0.1_f32.powf(generation as f32 / generations as f32);
        println!("{generation}: {}", trainer.run_generation(width, depth, rate));
        fs::write(&file, trainer.to_bytes())?;
    }
    Ok(())
}
