//! Decides when each effect starts, so that those that come together can all be made out.

use super::effects::Effect;
use super::synth::{BLOCK_SIZE, Note, SAMPLE_RATE, Synth};

/// A fanfare that would have to wait longer is left out: its moment would have passed.
const LONGEST_WAIT: u32 = SAMPLE_RATE * 3 / 2;

#[derive(Default)]
pub struct Scheduler {
    /// Those started since the last block. Two alike would only be heard as one, twice as loud.
    started: Vec<Effect>,
    /// Samples until the last fanfare ends.
    fanfares_left: u32,
}

impl Scheduler {
    pub fn play(&mut self, effect: Effect, synth: &mut Synth) {
        if self.started.contains(&effect) {
            return;
        }
        let mut wait = 0;
        if effect.is_fanfare() {
            if self.fanfares_left > LONGEST_WAIT && !effect.is_ending() {
                return;
            }
            wait = self.fanfares_left.min(LONGEST_WAIT);
            self.fanfares_left = wait + effect.length();
        }
        self.started.push(effect);
        for note in effect.notes() {
            synth.play(Note { start: wait + note.start, ..note });
        }
    }

    pub fn finish_block(&mut self) {
        self.started.clear();
        self.fanfares_left = self.fanfares_left.saturating_sub(BLOCK_SIZE as u32);
    }
}
