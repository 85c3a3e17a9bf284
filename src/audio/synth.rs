//! A small wavetable synthesiser.

use std::f32::consts::TAU;
use std::sync::LazyLock;

/// Samples a second.
pub const RATE: u32 = 48_000;
const TABLE_BITS: u32 = 11;
/// A voice this quiet can stop without a click.
const INAUDIBLE: f32 = 0.0005;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Instrument {
    Lead,
    Pluck,
    Bass,
    Bell,
}

/// Times are in seconds, for a change by a factor of e.
struct Timbre {
    harmonics: &'static [f32],
    attack: f32,
    decay: f32,
    release: f32,
}

const TIMBRES: [Timbre; 4] = [
    Timbre {
        harmonics: &[0.72, 0.16, 0.17, 0.04, 0.06, 0.0, 0.02],
        attack: 0.008,
        decay: 1.1,
        release: 0.05,
    },
    Timbre { harmonics: &[0.5, 0.2, 0.06, 0.03], attack: 0.003, decay: 0.3, release: 0.1 },
    Timbre { harmonics: &[0.75, 0.33, 0.14, 0.05], attack: 0.005, decay: 0.7, release: 0.03 },
    Timbre { harmonics: &[0.75, 0.08, 0.0, 0.15], attack: 0.001, decay: 0.25, release: 0.04 },
];

/// One period of each instrument.
static WAVES: LazyLock<[Vec<f32>; 4]> = LazyLock::new(|| {
    TIMBRES.map(|timbre| {
        let sample = |step: u32| {
            let angle = TAU * step as f32 / (1 << TABLE_BITS) as f32;
            (1..)
                .zip(timbre.harmonics)
                .map(|(order, level)| level * (angle * order as f32).sin())
                .sum()
        };
        (0..1 << TABLE_BITS).map(sample).collect()
    })
});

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

struct Voice {
    note: Note,
    age: u32,
    phase: u32,
    /// The envelope is `level × (1 − onset)`, and both die away.
    level: f32,
    onset: f32,
}

#[derive(Default)]
pub struct Synth {
    voices: Vec<Voice>,
}

impl Synth {
    /// The note sounds `note.start` samples from now.
    pub fn play(&mut self, note: Note) {
        self.voices.push(Voice { note, age: 0, phase: 0, level: note.loudness, onset: 1.0 });
    }

    pub fn is_silent(&self) -> bool {
        self.voices.is_empty()
    }

    /// Adds the next stretch of sound to `block`.
    pub fn render(&mut self, block: &mut [f32]) {
        self.voices.retain_mut(|voice| {
            voice.render(block);
            voice.level > INAUDIBLE
        });
    }
}

impl Voice {
    fn render(&mut self, block: &mut [f32]) {
        let Note { instrument, key, start, length, .. } = self.note;
        let (timbre, wave) = (&TIMBRES[instrument as usize], &WAVES[instrument as usize]);
        let fading = |seconds: f32| (-1.0 / (seconds * RATE as f32)).exp();
        let (attack, decay, release) =
            (fading(timbre.attack), fading(timbre.decay), fading(timbre.release));
        let hertz = 440.0 * ((f64::from(key) - 69.0) / 12.0).exp2();
        let step = (hertz / f64::from(RATE) * f64::from(u32::MAX)) as u32;
        // Left alone it would sink into the subnormal numbers, which are slow.
        if self.onset < INAUDIBLE {
            self.onset = 0.0;
        }
        for sample in block {
            self.age += 1;
            if self.age > start {
                *sample += wave[(self.phase >> (32 - TABLE_BITS)) as usize]
                    * self.level
                    * (1.0 - self.onset);
                self.phase = self.phase.wrapping_add(step);
                self.onset *= attack;
                self.level *= if self.age < start + length { decay } else { release };
            }
        }
    }
}
