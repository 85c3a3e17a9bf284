//! Mixes the tunes and the effects into one stream of samples.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::cue::{Cue, Mix};
use super::scheduler::Scheduler;
use super::sequencer::Sequencer;
use super::synth::{BLOCK_SIZE, SAMPLE_RATE, Synth};

/// How many samples of music `Cue::SampleMusic` plays.
const PREVIEW_LENGTH: u32 = SAMPLE_RATE * 3 / 2;
/// A change of volume is spread over 20 ms at most, so that it does not click.
const MAX_GAIN_STEP: f32 = 50.0 / SAMPLE_RATE as f32;
/// At full volume. Together they leave the busiest moment under the limiter's knee.
const MUSIC_GAIN: f32 = 0.28;
const EFFECTS_GAIN: f32 = 0.4;
/// The limiter leaves samples up to this size as they are.
pub const LIMITER_KNEE: f32 = 0.9;

/// It outlives the device, so music goes on from where a pause stopped it.
#[derive(Default)]
pub struct Mixer {
    sequencer: Sequencer,
    scheduler: Scheduler,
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
                self.effects.synth.band = self.mix.band;
                self.scheduler.play(effect, &mut self.effects.synth);
            }
            Cue::Effect(_) => {}
            Cue::NextTune => self.sequencer.next_tune(),
            Cue::SampleMusic => self.preview_left = PREVIEW_LENGTH,
            Cue::Hush => {
                self.effects_muted = true;
                self.scheduler = Scheduler::default();
                self.preview_left = 0;
            }
        }
        if self.plays_music() {
            self.sequencer.load();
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
        self.scheduler = Scheduler::default();
        self.preview_left = 0;
    }

    pub fn render(&mut self) -> [f32; BLOCK_SIZE] {
        let music_volume = if self.plays_music() { self.mix.music } else { 0 };
        let effects_volume = if self.effects_muted { 0 } else { self.mix.effects };
        if self.plays_music() {
            self.music.synth.band = self.mix.band;
            self.sequencer.start_due_notes(self.mix.urgent, &mut self.music.synth);
        }
        self.scheduler.finish_block();
        self.preview_left = self.preview_left.saturating_sub(BLOCK_SIZE as u32);
        self.blocks_rendered += 1;

        let mut block = [0.0; BLOCK_SIZE];
        self.music.render(music_volume, MUSIC_GAIN, &mut block);
        self.effects.render(effects_volume, EFFECTS_GAIN, &mut block);
        block.map(limit)
    }
}

/// Keeps a sample between −1 and 1, however many sounds coincide.
fn limit(sample: f32) -> f32 {
    let excess = sample.abs() - LIMITER_KNEE;
    if excess <= 0.0 {
        return sample;
    }
    let room = 1.0 - LIMITER_KNEE;
    (LIMITER_KNEE + room * excess / (room + excess)).copysign(sample)
}

/// A synthesiser with a volume of its own.
#[derive(Default)]
struct Bus {
    synth: Synth,
    gain: f32,
}

impl Bus {
    /// Adds its sound to `block`. A bus that has faded out drops its notes.
    fn render(&mut self, volume: u8, full_gain: f32, block: &mut [f32; BLOCK_SIZE]) {
        // Perceived loudness is not linear in the gain.
        let target_gain = (f32::from(volume) / 100.0).powf(1.5);
        let mut input = [0.0; BLOCK_SIZE];
        self.synth.render(&mut input);
        for (output, input) in block.iter_mut().zip(input) {
            self.gain += (target_gain - self.gain).clamp(-MAX_GAIN_STEP, MAX_GAIN_STEP);
            *output += input * self.gain * full_gain;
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
    mixer.handle(Cue::Mix(Mix { playing: true, music: 100, ..Mix::default() }));
    let blocks = length.as_secs() * u64::from(SAMPLE_RATE) / BLOCK_SIZE as u64;
    for _ in 0..blocks {
        std::hint::black_box(mixer.render());
    }
}
