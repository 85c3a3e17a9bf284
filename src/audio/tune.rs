//! The built-in MIDI files, read into notes.

use std::collections::HashMap;

use midly::num::{u4, u7};
use midly::{MetaMessage, MidiMessage, Smf, Timing, TrackEventKind};

use super::instrument::Instrument;
use super::synth::{Note, SAMPLE_RATE};

pub const FILES: [&[u8]; 4] = [
    include_bytes!("../../assets/music/clear-sky.mid"),
    include_bytes!("../../assets/music/paper-kites.mid"),
    include_bytes!("../../assets/music/tailwind.mid"),
    include_bytes!("../../assets/music/lanterns.mid"),
];

pub struct Tune {
    /// In the order in which they start.
    pub notes: Vec<Note>,
    /// In samples, up to the beat on which the next tune comes in.
    pub length: u32,
}

impl Tune {
    pub fn parse(midi: &[u8]) -> Option<Self> {
        let file = Smf::parse(midi).ok()?;
        let Timing::Metrical(ticks_per_beat) = file.header.timing else { return None };
        let ticks_per_beat = f64::from(ticks_per_beat.as_int());

        // MIDI's default tempo is two beats a second.
        let mut samples_per_beat = f64::from(SAMPLE_RATE) / 2.0;
        let mut now = 0.0;
        let mut last_tick = 0;
        let mut collector = NoteCollector::default();
        for (tick, event) in merge_tracks(&file) {
            now += f64::from(tick - last_tick) / ticks_per_beat * samples_per_beat;
            last_tick = tick;
            match event {
                TrackEventKind::Meta(MetaMessage::Tempo(micros)) => {
                    samples_per_beat = f64::from(micros.as_int()) / 1e6 * f64::from(SAMPLE_RATE);
                }
                TrackEventKind::Midi { channel, message } => {
                    collector.handle(channel, message, now as u32);
                }
                _ => {}
            }
        }
        collector.into_tune()
    }
}

/// The events of all tracks in order, each with its tick from the start.
fn merge_tracks<'a>(file: &Smf<'a>) -> Vec<(u32, TrackEventKind<'a>)> {
    let mut events = Vec::new();
    for track in &file.tracks {
        let mut tick = 0;
        for event in track {
            tick += event.delta.as_int();
            events.push((tick, event.kind));
        }
    }
    events.sort_by_key(|&(tick, _)| tick);
    events
}

/// Pairs each note-on with its note-off.
#[derive(Default)]
struct NoteCollector {
    /// The General MIDI program of each channel.
    programs: [u8; 16],
    /// By channel and key.
    sounding: HashMap<(u4, u7), Note>,
    finished: Vec<Note>,
    last_note_off: u32,
}

impl NoteCollector {
    /// `now` is in samples.
    fn handle(&mut self, channel: u4, message: MidiMessage, now: u32) {
        let channel_program = &mut self.programs[usize::from(channel.as_int())];
        match message {
            MidiMessage::ProgramChange { program } => *channel_program = program.as_int(),
            MidiMessage::NoteOn { key, vel } if vel > 0 => {
                let note = Note {
                    instrument: nearest_instrument(*channel_program),
                    key: key.as_int(),
                    loudness: f32::from(vel.as_int()) / 127.0,
                    start: now,
                    length: 0,
                };
                self.sounding.insert((channel, key), note);
            }
            // In MIDI, a note-on with no velocity is a note-off.
            MidiMessage::NoteOn { key, .. } | MidiMessage::NoteOff { key, .. } => {
                self.last_note_off = now;
                if let Some(note) = self.sounding.remove(&(channel, key)) {
                    self.finished.push(Note { length: now - note.start, ..note });
                }
            }
            _ => {}
        }
    }

    fn into_tune(mut self) -> Option<Tune> {
        if self.last_note_off == 0 {
            return None;
        }
        self.finished.sort_by_key(|note| note.start);
        Some(Tune { notes: self.finished, length: self.last_note_off })
    }
}

fn nearest_instrument(program: u8) -> Instrument {
    match program {
        8..=15 => Instrument::Bell,
        32..=39 => Instrument::Bass,
        24..=31 | 45 | 46 => Instrument::Pluck,
        _ => Instrument::Lead,
    }
}
