mod effects;
mod music;
mod output;

use super::mixer::Mixer;
use super::synth::{BLOCK_SIZE, SAMPLE_RATE};
use super::{Band, Cue, Effect, Mix};

const IN_GAME: Mix =
    Mix { playing: true, urgent: false, band: Band::Soft, music: 100, effects: 100 };
const URGENT: Mix = Mix { urgent: true, ..IN_GAME };
const IDLE: Mix = Mix { playing: false, ..IN_GAME };

fn render(mixer: &mut Mixer, samples: u32) -> Vec<f32> {
    (0..samples as usize / BLOCK_SIZE).flat_map(|_| mixer.render()).collect()
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
}

fn largest_step(samples: &[f32]) -> f32 {
    peak(&samples.windows(2).map(|pair| pair[1] - pair[0]).collect::<Vec<_>>())
}
