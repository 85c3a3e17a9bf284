//! The instruments, each a waveform and an envelope.

use std::f32::consts::TAU;
use std::sync::LazyLock;

/// A wavetable has 2 to the power of this many samples.
pub const TABLE_BITS: u32 = 11;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Instrument {
    Lead,
    Pluck,
    Bass,
    Bell,
}

/// Times are time constants in seconds: how long a change by a factor of e takes.
pub struct Timbre {
    /// One period.
    pub wavetable: Vec<f32>,
    pub attack: f32,
    pub decay: f32,
    pub release: f32,
}

/// One set of all the instruments. Any band plays the same notes, and as loudly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Band {
    #[default]
    Soft,
    /// Pulses and a triangle, as an old console has.
    Chip,
    /// Bright and full, for an arcade.
    Brass,
}

const INSTRUMENTS: [Instrument; 4] =
    [Instrument::Lead, Instrument::Pluck, Instrument::Bass, Instrument::Bell];

impl Instrument {
    pub fn timbre(self, band: Band) -> &'static Timbre {
        static TIMBRES: LazyLock<[[Timbre; 4]; 3]> = LazyLock::new(|| {
            [Band::Soft, Band::Chip, Band::Brass]
                .map(|band| INSTRUMENTS.map(|it| it.new_timbre(band)))
        });
        &TIMBRES[band as usize][self as usize]
    }

    fn new_timbre(self, band: Band) -> Timbre {
        let (attack, decay, release) = match self {
            Self::Lead => (0.008, 1.1, 0.05),
            Self::Pluck => (0.003, 0.3, 0.1),
            Self::Bass => (0.005, 0.7, 0.03),
            Self::Bell => (0.001, 0.25, 0.04),
        };
        let gain = strength(self.harmonics(Band::Soft)) / strength(self.harmonics(band));
        let wavetable = wavetable(self.harmonics(band)).into_iter().map(|sample| sample * gain);
        Timbre { wavetable: wavetable.collect(), attack, decay, release }
    }

    /// Nine at most, so that those of the highest note stay under half the sample rate.
    fn harmonics(self, band: Band) -> &'static [f32] {
        match (band, self) {
            (Band::Soft, Self::Lead) => &[0.72, 0.16, 0.17, 0.04, 0.06, 0.0, 0.02],
            (Band::Soft, Self::Pluck) => &[0.5, 0.2, 0.06, 0.03],
            (Band::Soft, Self::Bass) => &[0.75, 0.33, 0.14, 0.05],
            (Band::Soft, Self::Bell) => &[0.75, 0.08, 0.0, 0.15],
            (Band::Chip, Self::Lead | Self::Bell) => {
                &[1.0, 0.0, 0.33, 0.0, 0.2, 0.0, 0.14, 0.0, 0.11]
            }
            (Band::Chip, Self::Pluck) => &[1.0, 0.71, 0.33, 0.0, -0.2, -0.24, -0.14, 0.0, 0.11],
            (Band::Chip, Self::Bass) => &[1.0, 0.0, -0.11, 0.0, 0.04, 0.0, -0.02],
            (Band::Brass, Self::Lead) => &[1.0, 0.6, 0.45, 0.3, 0.22, 0.15, 0.1, 0.06],
            (Band::Brass, Self::Pluck) => &[1.0, 0.15, 0.5, 0.1, 0.3, 0.0, 0.12],
            (Band::Brass, Self::Bass) => &[1.0, 0.7, 0.3, 0.35, 0.15, 0.1],
            (Band::Brass, Self::Bell) => &[1.0, 0.0, 0.45, 0.0, 0.0, 0.3, 0.0, 0.0, 0.12],
        }
    }
}

fn strength(harmonics: &[f32]) -> f32 {
    harmonics.iter().map(|amplitude| amplitude * amplitude).sum::<f32>().sqrt()
}

/// `harmonics` are amplitudes, the fundamental's first.
fn wavetable(harmonics: &[f32]) -> Vec<f32> {
    let length = 1 << TABLE_BITS;
    let mut table = Vec::with_capacity(length);
    for index in 0..length {
        let angle = TAU * index as f32 / length as f32;
        let partials =
            (1..).zip(harmonics).map(|(order, amplitude)| amplitude * (angle * order as f32).sin());
        table.push(partials.sum());
    }
    table
}
