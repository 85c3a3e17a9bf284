//! A small wavetable synthesiser.

use super::instrument::{Band, Instrument, TABLE_BITS, Timbre};

pub const SAMPLE_RATE: u32 = 48_000;
/// Samples rendered at a time.
pub const BLOCK_SIZE: usize = 256;
/// A voice this quiet can stop without a click.
const INAUDIBLE: f32 = 0.0005;

/// Times are in samples.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    pub instrument: Instrument,
    /// As in MIDI: 69 is the A of 440 Hz.
    pub key: u8,
    pub loudness: f32,
    pub start: u32,
    pub length: u32,
}

#[derive(Default)]
pub struct Synth {
    /// For the notes to come.
    pub band: Band,
    voices: Vec<Voice>,
}

impl Synth {
    /// The note sounds `note.start` samples from now.
    pub fn play(&mut self, note: Note) {
        let timbre = note.instrument.timbre(self.band);
        self.voices.push(Voice {
            note,
            timbre,
            age: 0,
            phase: 0,
            level: note.loudness,
            attack_left: 1.0,
        });
    }

    pub fn is_silent(&self) -> bool {
        self.voices.is_empty()
    }

    /// Adds the next samples to `block`.
    pub fn render(&mut self, block: &mut [f32]) {
        for voice in &mut self.voices {
            voice.render(block);
        }
        self.voices.retain(|voice| voice.level > INAUDIBLE);
    }
}

struct Voice {
    note: Note,
    timbre: &'static Timbre,
    /// Samples since `Synth::play`.
    age: u32,
    /// The whole range of the integer is one period.
    phase: u32,
    /// The envelope is `level × (1 − attack_left)`, and both decay towards zero.
    level: f32,
    attack_left: f32,
}

impl Voice {
    fn render(&mut self, block: &mut [f32]) {
        let (Note { key, start, length, .. }, timbre) = (self.note, self.timbre);
        let attack = factor_per_sample(timbre.attack);
        let decay = factor_per_sample(timbre.decay);
        let release = factor_per_sample(timbre.release);
        let phase_step = phase_per_sample(key);
        // Otherwise it would reach the subnormal numbers, which are slow.
        if self.attack_left < INAUDIBLE {
            self.attack_left = 0.0;
        }
        for sample in block {
            self.age += 1;
            if self.age > start {
                let wave = timbre.wavetable[(self.phase >> (u32::BITS - TABLE_BITS)) as usize];
                *sample += wave * self.level * (1.0 - self.attack_left);
                self.phase = self.phase.wrapping_add(phase_step);
                self.attack_left *= attack;
                self.level *= if self.age < start + length { decay } else { release };
            }
        }
    }
}

/// For an exponential decay with a time constant of so many seconds.
fn factor_per_sample(seconds: f32) -> f32 {
    (-1.0 / (seconds * SAMPLE_RATE as f32)).exp()
}

fn phase_per_sample(key: u8) -> u32 {
    let hertz = 440.0 * ((f64::from(key) - 69.0) / 12.0).exp2();
    (hertz / f64::from(SAMPLE_RATE) * f64::from(u32::MAX)) as u32
}
