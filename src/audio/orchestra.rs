//! Mixes the tunes and the effects into one stream of samples.

use super::synth::{Note, RATE, Synth};
use super::tune::{self, Tune};
use super::{Cue, Mix};

pub const BLOCK: usize = 256;
const SAMPLE_LENGTH: u32 = RATE * 3 / 2;
/// A change of volume is spread over 20 ms at most, so that it does not click.
const GLIDE: f32 = 50.0 / RATE as f32;

#[derive(Default)]
struct Section {
    synth: Synth,
    gain: f32,
}

impl Section {
    /// Adds its sound to `block`. A section that has faded out forgets its notes.
    fn render(&mut self, volume: u8, block: &mut [f32; BLOCK]) {
        // Loudness is heard on a curve.
        let target = (f32::from(volume) / 100.0).powf(1.5);
        let mut own = [0.0; BLOCK];
        self.synth.render(&mut own);
        for (sample, own) in block.iter_mut().zip(own) {
            self.gain += (target - self.gain).clamp(-GLIDE, GLIDE);
            *sample += own * self.gain;
        }
        if volume == 0 && self.gain == 0.0 {
            self.synth = Synth::default();
        }
    }
}

/// It outlives the device, so music goes on from where a pause stopped it.
#[derive(Default)]
pub struct Orchestra {
    /// Read when music first plays.
    tunes: Vec<Tune>,
    tune: usize,
    position: u32,
    music: Section,
    effects: Section,
    mix: Mix,
    hushed: bool,
    sample_left: u32,
    blocks_rendered: u64,
}

impl Orchestra {
    pub fn take(&mut self, cue: Cue) {
        match cue {
            Cue::Mix(mix) => self.mix = mix,
            Cue::Effect(effect) if self.mix.effects > 0 => {
                self.hushed = false;
                effect.notes().for_each(|note| self.effects.synth.play(note));
            }
            Cue::Effect(_) => {}
            Cue::NextTune => self.next_tune(),
            Cue::SampleMusic => self.sample_left = SAMPLE_LENGTH,
            Cue::Hush => (self.hushed, self.sample_left) = (true, 0),
        }
        if self.plays_music() && self.tunes.is_empty() {
            self.tunes = tune::FILES.into_iter().filter_map(Tune::parse).collect();
        }
    }

    fn plays_music(&self) -> bool {
        self.mix.music > 0 && (self.mix.playing || self.sample_left > 0)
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

    /// Forgets the sounds that had no device to play on, so that they do not come out late.
    pub fn drop_backlog(&mut self) {
        (self.music, self.effects, self.sample_left) = (Section::default(), Section::default(), 0);
    }

    pub fn render(&mut self) -> [f32; BLOCK] {
        let plays_music = self.plays_music();
        if plays_music {
            self.strike_notes();
        }
        self.sample_left = self.sample_left.saturating_sub(BLOCK as u32);
        self.blocks_rendered += 1;
        let mut block = [0.0; BLOCK];
        self.music.render(if plays_music { self.mix.music } else { 0 }, &mut block);
        self.effects.render(if self.hushed { 0 } else { self.mix.effects }, &mut block);
        // A soft limit: sounds that pile up are squeezed, and never clip.
        block.map(|sample| 0.36 * sample).map(|sample| sample / (1.0 + sample * sample).sqrt())
    }

    /// Starts the notes of the next block. Notes ring on into the next tune, so there is no seam.
    fn strike_notes(&mut self) {
        let Some(tune) = self.tunes.get(self.tune) else { return };
        let from = self.position;
        self.position += BLOCK as u32;
        let coming = &tune.notes[tune.notes.partition_point(|note| note.start < from)..];
        for note in coming.iter().take_while(|note| note.start < self.position) {
            self.music.synth.play(Note { start: note.start - from, ..*note });
        }
        if self.position >= tune.length {
            self.next_tune();
        }
    }

    fn next_tune(&mut self) {
        if std::mem::take(&mut self.position) > 0 {
            self.tune = (self.tune + 1) % tune::FILES.len();
        }
    }
}
