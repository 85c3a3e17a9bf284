//! Mixes the tunes and the effects into one stream of samples.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::cue::{Cue, Mix};
use super::synth::{Note, SAMPLE_RATE, Synth};
use super::tune::{self, Tune};

/// Samples rendered at a time.
pub const BLOCK_SIZE: usize = 256;
/// How many samples of music `Cue::SampleMusic` plays.
const PREVIEW_LENGTH: u32 = SAMPLE_RATE * 3 / 2;
/// A change of volume is spread over 20 ms at most, so that it does not click.
const MAX_GAIN_STEP: f32 = 50.0 / SAMPLE_RATE as f32;
const MASTER_GAIN: f32 = 0.36;

/// It outlives the device, so music goes on from where a pause stopped it.
#[derive(Default)]
pub struct Mixer {
    /// Read when music first plays.
    tunes: Vec<Tune>,
    tune_index: usize,
    /// Samples into the tune.
    position: u32,
    music: Bus,
    effects: Bus,
    mix: Mix,
    /// From `Cue::Hush` until the next effect.
    effects_muted: bool,
    preview_left: u32,
    blocks_rendered: u64,
}

impl Mixer {
    pub fn handle(&mut self, cue: Cue) {
        match cue {
            Cue::Mix(mix) => self.mix = mix,
            Cue::Effect(effect) if self.mix.effects > 0 => {
                self.effects_muted = false;
                for note in effect.notes() {
                    self.effects.synth.play(note);
                }
            }
            Cue::Effect(_) => {}
            Cue::NextTune => self.next_tune(),
            Cue::SampleMusic => self.preview_left = PREVIEW_LENGTH,
            Cue::Hush => {
                self.effects_muted = true;
                self.preview_left = 0;
            }
        }
        if self.plays_music() && self.tunes.is_empty() {
            self.tunes = tune::FILES.into_iter().filter_map(Tune::parse).collect();
        }
    }

    fn plays_music(&self) -> bool {
        self.mix.music > 0 && (self.mix.playing || self.preview_left > 0)
    }

    pub fn is_audible(&self) -> bool {
        self.plays_music() || !self.music.synth.is_silent() || !self.effects.synth.is_silent()
    }

    /// Whether an effect may come at any moment.
    pub fn expects_effects(&self) -> bool {
        self.mix.playing && self.mix.effects > 0
    }

    pub fn blocks_rendered(&self) -> u64 {
        self.blocks_rendered
    }

    /// Drops the sounds that had no device to play on, so that they do not come out late.
    pub fn drop_backlog(&mut self) {
        self.music = Bus::default();
        self.effects = Bus::default();
        self.preview_left = 0;
    }

    pub fn render(&mut self) -> [f32; BLOCK_SIZE] {
        let music_volume = if self.plays_music() { self.mix.music } else { 0 };
        let effects_volume = if self.effects_muted { 0 } else { self.mix.effects };
        if self.plays_music() {
            self.start_due_notes();
        }
        self.preview_left = self.preview_left.saturating_sub(BLOCK_SIZE as u32);
        self.blocks_rendered += 1;

        let mut block = [0.0; BLOCK_SIZE];
        self.music.render(music_volume, &mut block);
        self.effects.render(effects_volume, &mut block);
        block.map(|sample| soft_clip(MASTER_GAIN * sample))
    }

    /// Starts the notes of the next block. Notes last into the next tune, so there is no gap.
    fn start_due_notes(&mut self) {
        let Some(tune) = self.tunes.get(self.tune_index) else { return };
        let block_start = self.position;
        let block_end = block_start + BLOCK_SIZE as u32;
        let first = tune.notes.partition_point(|note| note.start < block_start);
        for note in tune.notes[first..].iter().take_while(|note| note.start < block_end) {
            self.music.synth.play(Note { start: note.start - block_start, ..*note });
        }
        self.position = block_end;
        if self.position >= tune.length {
            self.next_tune();
        }
    }

    /// A tune that has not begun is not skipped.
    fn next_tune(&mut self) {
        if self.position > 0 {
            self.position = 0;
            self.tune_index = (self.tune_index + 1) % tune::FILES.len();
        }
    }
}

/// Keeps a sample between −1 and 1, however many sounds coincide.
fn soft_clip(sample: f32) -> f32 {
    sample / (1.0 + sample * sample).sqrt()
}

/// A synthesiser with a volume of its own.
#[derive(Default)]
struct Bus {
    synth: Synth,
    gain: f32,
}

impl Bus {
    /// Adds its sound to `block`. A bus that has faded out drops its notes.
    fn render(&mut self, volume: u8, block: &mut [f32; BLOCK_SIZE]) {
        // Perceived loudness is not linear in the gain.
        let target_gain = (f32::from(volume) / 100.0).powf(1.5);
        let mut input = [0.0; BLOCK_SIZE];
        self.synth.render(&mut input);
        for (output, input) in block.iter_mut().zip(input) {
            self.gain += (target_gain - self.gain).clamp(-MAX_GAIN_STEP, MAX_GAIN_STEP);
            *output += input * self.gain;
        }
        if volume == 0 && self.gain == 0.0 {
            self.synth = Synth::default();
        }
    }
}

/// The sound thread gives it cues, and the device's thread takes its samples.
#[derive(Clone, Default)]
pub struct SharedMixer(Arc<Mutex<Mixer>>);

impl SharedMixer {
    pub fn lock(&self) -> MutexGuard<'_, Mixer> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Renders so much music and discards it, for the benchmarks.
pub fn rehearse(length: Duration) {
    let mut mixer = Mixer::default();
    mixer.handle(Cue::Mix(Mix { playing: true, music: 100, effects: 100 }));
    let blocks = length.as_secs() * u64::from(SAMPLE_RATE) / BLOCK_SIZE as u64;
    for _ in 0..blocks {
        std::hint::black_box(mixer.render());
    }
}
