//! Each sound effect, as a few notes.

use super::instrument::Instrument;
use super::synth::{Note, SAMPLE_RATE};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Turn,
    Lock,
    /// Longer for more rows.
    Clear(usize),
    /// One beat of the countdown.
    Count,
    Stage,
    Win,
    GameOver,
}

/// Notes of equal length, one after another.
struct Phrase {
    instrument: Instrument,
    keys: &'static [u8],
    note_ms: u32,
    loudness: f32,
}

impl Effect {
    pub(super) fn notes(self) -> impl Iterator<Item = Note> {
        let Phrase { instrument, keys, note_ms, loudness } = self.phrase();
        let length = note_ms * SAMPLE_RATE / 1000;
        (0..).zip(keys).map(move |(index, &key)| Note {
            instrument,
            key,
            loudness,
            start: index * length,
            length,
        })
    }

    fn phrase(self) -> Phrase {
        use Instrument::{Bass, Bell, Lead};
        const ARPEGGIO: [u8; 5] = [74, 78, 81, 86, 90];
        match self {
            Self::Turn => Phrase { instrument: Bell, keys: &[81], note_ms: 12, loudness: 0.35 },
            Self::Lock => Phrase { instrument: Bass, keys: &[50, 45], note_ms: 22, loudness: 0.7 },
            Self::Clear(rows) => Phrase {
                instrument: Bell,
                keys: &ARPEGGIO[..=rows.min(4)],
                note_ms: 55,
                loudness: 0.8,
            },
            Self::Count => Phrase { instrument: Bell, keys: &[74], note_ms: 110, loudness: 0.7 },
            Self::Stage => Phrase {
                instrument: Lead,
                keys: &[69, 74, 78, 76, 81, 86],
                note_ms: 95,
                loudness: 0.75,
            },
            Self::Win => Phrase {
                instrument: Lead,
                keys: &[74, 78, 81, 79, 83, 86, 85, 88, 90, 86],
                note_ms: 115,
                loudness: 0.75,
            },
            Self::GameOver => Phrase {
                instrument: Lead,
                keys: &[69, 65, 64, 58, 57, 50],
                note_ms: 160,
                loudness: 0.75,
            },
        }
    }
}
