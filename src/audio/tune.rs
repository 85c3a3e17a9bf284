//! The built-in MIDI files, read into notes.

use midly::{MetaMessage, MidiMessage, Smf, Timing, TrackEventKind};

use super::synth::{Instrument, Note, RATE};

pub const FILES: [&[u8]; 2] = [
    include_bytes!("../../assets/music/clear-sky.mid"),
    include_bytes!("../../assets/music/paper-kites.mid"),
];

pub struct Tune {
    /// In the order in which they start.
    pub notes: Vec<Note>,
    /// In samples, up to the beat on which the next tune comes in.
    pub length: u32,
}

/// Picks our nearest instrument for a General MIDI program.
fn instrument(program: u8) -> Instrument {
    match program {
        8..=15 => Instrument::Bell,
        32..=39 => Instrument::Bass,
        24..=31 | 45 | 46 => Instrument::Pluck,
        _ => Instrument::Lead,
    }
}

impl Tune {
    pub fn parse(midi: &[u8]) -> Option<Self> {
        let file = Smf::parse(midi).ok()?;
        let Timing::Metrical(ticks_a_beat) = file.header.timing else { return None };
        let mut events = Vec::new();
        for track in &file.tracks {
            let mut tick = 0;
            for event in track {
                tick += event.delta.as_int();
                events.push((tick, event.kind));
            }
        }
        events.sort_by_key(|&(tick, _)| tick);

        let mut instruments = [Instrument::Lead; 16];
        let mut sounding = std::collections::HashMap::new();
        let mut notes = Vec::new();
        let (mut beat, mut now, mut last_tick, mut end) = (f64::from(RATE) / 2.0, 0.0, 0, 0);
        let ticks_a_beat = f64::from(ticks_a_beat.as_int());
        for (tick, kind) in events {
            now += f64::from(tick - last_tick) / ticks_a_beat * beat;
            last_tick = tick;
            match kind {
                TrackEventKind::Meta(MetaMessage::Tempo(micros)) => {
                    beat = f64::from(micros.as_int()) / 1e6 * f64::from(RATE);
                }
                TrackEventKind::Midi { channel, message } => {
                    let playing = &mut instruments[usize::from(channel.as_int())];
                    match message {
                        MidiMessage::ProgramChange { program } => {
                            *playing = instrument(program.as_int())
                        }
                        MidiMessage::NoteOn { key, vel } if vel > 0 => {
                            let loudness = f32::from(vel.as_int()) / 127.0;
                            let note = Note {
                                instrument: *playing,
                                key: key.as_int(),
                                loudness,
                                start: now as u32,
                                length: 0,
                            };
                            sounding.insert((channel, key), note);
                        }
                        MidiMessage::NoteOn { key, .. } | MidiMessage::NoteOff { key, .. } => {
                            end = now as u32;
                            let ended = sounding.remove(&(channel, key));
                            notes.extend(
                                ended.map(|note| Note { length: end - note.start, ..note }),
                            );
                        }
                        _ => {}
                    }
                }
                _ => {}
            }
        }
        notes.sort_by_key(|note| note.start);
        (end > 0).then_some(Self { notes, length: end })
    }
}
