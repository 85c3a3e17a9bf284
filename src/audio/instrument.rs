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

impl Instrument {
    pub fn timbre(self) -> &'static Timbre {
        match self {
            Self::Lead => &LEAD,
            Self::Pluck => &PLUCK,
            Self::Bass => &BASS,
            Self::Bell => &BELL,
        }
    }
}

static LEAD: LazyLock<Timbre> = LazyLock::new(|| Timbre {
    wavetable: wavetable(&[0.72, 0.16, 0.17, 0.04, 0.06, 0.0, 0.02]),
    attack: 0.008,
    decay: 1.1,
    release: 0.05,
});

static PLUCK: LazyLock<Timbre> = LazyLock::new(|| Timbre {
    wavetable: wavetable(&[0.5, 0.2, 0.06, 0.03]),
    attack: 0.003,
    decay: 0.3,
    release: 0.1,
});

static BASS: LazyLock<Timbre> = LazyLock::new(|| Timbre {
    wavetable: wavetable(&[0.75, 0.33, 0.14, 0.05]),
    attack: 0.005,
    decay: 0.7,
    release: 0.03,
});

static BELL: LazyLock<Timbre> = LazyLock::new(|| Timbre {
    wavetable: wavetable(&[0.75, 0.08, 0.0, 0.15]),
    attack: 0.001,
    decay: 0.25,
    release: 0.04,
});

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
