//! Each sound effect, as a few notes.

use super::synth::{Instrument, Note, RATE};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Turn,
    Lock,
    /// Longer for more rows.
    Clear(usize),
    Count,
    Stage,
    Win,
    GameOver,
}

impl Effect {
    pub(super) fn notes(self) -> impl Iterator<Item = Note> {
        const RISING: [u8; 5] = [74, 78, 81, 86, 90];
        let (instrument, keys, millis, loudness): (_, &[u8], u32, f32) = match self {
            Self::Turn => (Instrument::Bell, &[81], 12, 0.35),
            Self::Lock => (Instrument::Bass, &[50, 45], 22, 0.7),
            Self::Clear(rows) => (Instrument::Bell, &RISING[..=rows.min(4)], 55, 0.8),
            Self::Count => (Instrument::Bell, &[74], 110, 0.7),
            Self::Stage => (Instrument::Lead, &[69, 74, 78, 76, 81, 86], 95, 0.75),
            Self::Win => (Instrument::Lead, &[74, 78, 81, 79, 83, 86, 85, 88, 90, 86], 115, 0.75),
            Self::GameOver => (Instrument::Lead, &[69, 65, 64, 58, 57, 50], 160, 0.75),
        };
        let length = millis * RATE / 1000;
        (0..).zip(keys).map(move |(place, &key)| Note {
            instrument,
            key,
            loudness,
            start: place * length,
            length,
        })
    }
}
