//! Each sound effect, as a few notes in D major, whose two sharps every tune shares.
//!
//! The more often an effect comes, the shorter and quieter it is.

use super::instrument::Instrument::{self, Bass, Bell, Lead, Pluck};
use super::synth::{Note, SAMPLE_RATE};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Shift,
    Turn,
    Hold,
    Undo,
    Redo,
    /// A lock that is not a hard drop.
    Lock,
    HardDrop,
    /// Of so many rows.
    Clear(usize),
    Spin,
    /// Higher for a higher count, which starts at 1.
    Combo(u32),
    PerfectClear,
    Danger,
    /// An attack leaves for the other board.
    Send,
    /// An attack takes waiting rows away.
    Cancel,
    /// An attack arrives.
    Receive,
    /// Garbage lifts the stack.
    Rise,
    /// One beat of the countdown before play.
    Count,
    /// One of the last ten seconds of a game against the clock.
    Tick,
    /// One of the last three.
    UrgentTick,
    Stage,
    NewBest,
    Win,
    GameOver,
}

// Keys, as MIDI numbers them.
const D2: u8 = 38;
const A2: u8 = 45;
const B2: u8 = 47;
const C_SHARP3: u8 = 49;
const D3: u8 = 50;
const E3: u8 = 52;
const F_SHARP3: u8 = 54;
const G3: u8 = 55;
const A3: u8 = 57;
const B3: u8 = 59;
const C_SHARP4: u8 = 61;
const D4: u8 = 62;
const E4: u8 = 64;
const F_SHARP4: u8 = 66;
const G4: u8 = 67;
const A4: u8 = 69;
const B4: u8 = 71;
const C_SHARP5: u8 = 73;
const D5: u8 = 74;
const E5: u8 = 76;
const F_SHARP5: u8 = 78;
const G5: u8 = 79;
const A5: u8 = 81;
const B5: u8 = 83;
const C_SHARP6: u8 = 85;
const D6: u8 = 86;
const E6: u8 = 88;
const F_SHARP6: u8 = 90;
const A6: u8 = 93;
const B6: u8 = 95;
const D7: u8 = 98;

/// A pentatonic scale, so that no step clashes with the clear under it.
const COMBO_KEYS: [u8; 12] = [A4, B4, D5, E5, F_SHARP5, A5, B5, D6, E6, F_SHARP6, A6, B6];

impl Effect {
    /// Fanfares are melodies, which take turns instead of sounding together.
    pub(super) fn is_fanfare(self) -> bool {
        matches!(self, Self::PerfectClear | Self::Stage | Self::NewBest) || self.is_ending()
    }

    pub(super) fn is_ending(self) -> bool {
        matches!(self, Self::Win | Self::GameOver)
    }

    /// In samples, until the last note is released.
    pub(super) fn length(self) -> u32 {
        self.notes().iter().map(|note| note.start + note.length).max().unwrap_or(0)
    }

    pub(super) fn notes(self) -> Vec<Note> {
        match self {
            Self::Shift => Part::new(Bell, 0.07).run(&[A4], 4).notes,
            Self::Turn => Part::new(Bell, 0.28).run(&[A5], 12).notes,
            Self::Hold => Part::new(Pluck, 0.5).run(&[A4, E5, A4], 40).notes,
            Self::Undo => Part::new(Pluck, 0.45).run(&[F_SHARP5, D5], 50).notes,
            Self::Redo => Part::new(Pluck, 0.45).run(&[D5, F_SHARP5], 50).notes,
            Self::Lock => Part::new(Bass, 0.4).run(&[D3], 30).notes,
            Self::HardDrop => {
                Part::new(Bass, 0.42).run(&[A3, D3], 14).run(&[A2], 20).run(&[D2], 45).notes
            }
            Self::Clear(rows) => clear(rows),
            Self::Spin => Part::new(Lead, 0.22).run(&[B4, E5, B4, E5, B5], 32).notes,
            Self::Combo(count) => combo(count),
            Self::PerfectClear => perfect_clear(),
            Self::Danger => {
                Part::new(Lead, 0.42).rest(90).run(&[G4, C_SHARP4].repeat(2), 120).notes
            }
            Self::Send => Part::new(Lead, 0.17).run(&[D4, A4, D5, E5, A5], 26).notes,
            Self::Cancel => Part::new(Bell, 0.17).rest(130).run(&[B6, E6], 35).notes,
            // It waits for the attack to land, and for the sound of the clear that sent it.
            Self::Receive => Part::new(Lead, 0.25).rest(300).run(&[B4, F_SHARP4, B3], 45).notes,
            Self::Rise => Part::new(Bass, 0.4).rest(100).run(&[B2, C_SHARP3, E3, G3], 40).notes,
            Self::Count => Part::new(Bell, 0.7).run(&[D5], 110).notes,
            Self::Tick => Part::new(Bell, 0.4).run(&[E5], 45).notes,
            Self::UrgentTick => Part::new(Bell, 0.55).run(&[E6], 45).rest(65).run(&[E6], 70).notes,
            Self::Stage => stage(),
            Self::NewBest => new_best(),
            Self::Win => win(),
            Self::GameOver => game_over(),
        }
    }
}

/// One more note of the chord for each row. Four rows also get a root to stand on.
fn clear(rows: usize) -> Vec<Note> {
    let bells = Part::new(Bell, 0.46).rest(30);
    match rows {
        0 | 1 => bells.run(&[D5], 55).run(&[F_SHARP5], 70).notes,
        2 => bells.run(&[D5, F_SHARP5], 55).run(&[A5], 100).notes,
        3 => bells.run(&[D5, F_SHARP5, A5], 55).run(&[D6], 140).notes,
        _ => together([
            bells.run(&[D5, F_SHARP5, A5, D6], 50).run(&[F_SHARP6], 300),
            Part::new(Pluck, 0.3).rest(230).run(&[D4], 300),
        ]),
    }
}

/// It comes as the clear dies away, so that its pitch stands out.
fn combo(count: u32) -> Vec<Note> {
    let step = (count.saturating_sub(1) as usize).min(COMBO_KEYS.len() - 1);
    Part::new(Pluck, 0.45).rest(170).run(&[COMBO_KEYS[step]], 140).notes
}

fn perfect_clear() -> Vec<Note> {
    together([
        Part::new(Bell, 0.36).rest(330).run(&[A5, B5, D6, E6, F_SHARP6, A6], 45).run(&[D7], 300),
        Part::new(Lead, 0.2).rest(600).run(&[D5], 300),
        Part::new(Lead, 0.2).rest(600).run(&[A4], 300),
    ])
}

fn stage() -> Vec<Note> {
    let call = Part::new(Lead, 0.42).rest(120).run(&[A4, D5, F_SHARP5, E5], 75);
    call.run(&[A5], 160).notes
}

fn new_best() -> Vec<Note> {
    let call = Part::new(Bell, 0.42).rest(120).run(&[B5, B5], 70).run(&[D6], 130);
    call.run(&[B5], 70).run(&[F_SHARP6], 260).notes
}

/// Tonic, subdominant, dominant and home.
fn win() -> Vec<Note> {
    let climb = [D5, F_SHARP5, A5, D5, G5, B5, E5, A5, C_SHARP6];
    together([
        Part::new(Lead, 0.5).rest(120).run(&climb, 105).run(&[D6], 700),
        Part::new(Pluck, 0.4).rest(120).run(&[F_SHARP4, B4, C_SHARP5], 315).run(&[F_SHARP5], 700),
        Part::new(Bass, 0.35).rest(120).run(&[D3, G3, A3], 315).run(&[D3], 700),
        Part::new(Bell, 0.25).rest(1170).run(&[F_SHARP6, A6], 105).run(&[D7], 380),
    ])
}

/// It sinks to B minor, the relative of the key.
fn game_over() -> Vec<Note> {
    together([
        Part::new(Lead, 0.5).rest(120).run(&[F_SHARP4, E4, D4, C_SHARP4], 190).run(&[B3], 550),
        Part::new(Bass, 0.35).rest(120).run(&[E3, F_SHARP3], 380).run(&[B2], 550),
    ])
}

fn together(parts: impl IntoIterator<Item = Part>) -> Vec<Note> {
    parts.into_iter().flat_map(|part| part.notes).collect()
}

/// What one instrument plays, a note after another.
struct Part {
    instrument: Instrument,
    loudness: f32,
    notes: Vec<Note>,
    /// The sample at which the next note starts.
    end: u32,
}

impl Part {
    fn new(instrument: Instrument, loudness: f32) -> Self {
        Self { instrument, loudness, notes: Vec::new(), end: 0 }
    }

    fn rest(mut self, millis: u32) -> Self {
        self.end += samples_in(millis);
        self
    }

    /// Adds notes of equal length.
    fn run(mut self, keys: &[u8], millis_each: u32) -> Self {
        let Self { instrument, loudness, .. } = self;
        let length = samples_in(millis_each);
        for &key in keys {
            self.notes.push(Note { instrument, key, loudness, start: self.end, length });
            self.end += length;
        }
        self
    }
}

fn samples_in(millis: u32) -> u32 {
    millis * SAMPLE_RATE / 1000
}
