//! Keeps the place in the tunes, and the tempo.

use super::synth::{BLOCK_SIZE, Note, SAMPLE_RATE, Synth};
use super::tune::{self, Tune};

/// Tempos are multiples of the one that a tune is written in.
const USUAL_TEMPO: f32 = 1.0;
const URGENT_TEMPO: f32 = 1.2;
/// The music presses on within a second, and takes three to ease back.
const RISE_PER_BLOCK: f32 = (URGENT_TEMPO - USUAL_TEMPO) / BLOCKS_PER_SECOND;
const FALL_PER_BLOCK: f32 = RISE_PER_BLOCK / 3.0;
const BLOCKS_PER_SECOND: f32 = SAMPLE_RATE as f32 / BLOCK_SIZE as f32;

/// The tempo only moves the starts and ends of notes, so a change of it cannot click or bend them.
pub struct Sequencer {
    tunes: Vec<Tune>,
    tune_index: usize,
    /// Samples into the tune, at its written tempo.
    position: u32,
    tempo: f32,
}

impl Default for Sequencer {
    fn default() -> Self {
        Self { tunes: Vec::new(), tune_index: 0, position: 0, tempo: USUAL_TEMPO }
    }
}

impl Sequencer {
    /// Reads the tunes, unless that is done. It is too slow for the device's thread.
    pub fn load(&mut self) {
        if self.tunes.is_empty() {
            self.tunes = tune::FILES.into_iter().filter_map(Tune::parse).collect();
        }
    }

    /// Starts the notes of the next block. Notes last into the next tune, so there is no gap.
    pub fn start_due_notes(&mut self, is_urgent: bool, synth: &mut Synth) {
        let target = if is_urgent { URGENT_TEMPO } else { USUAL_TEMPO };
        self.tempo = target.clamp(self.tempo - FALL_PER_BLOCK, self.tempo + RISE_PER_BLOCK);

        let Some(tune) = self.tunes.get(self.tune_index) else { return };
        let block_start = self.position;
        let block_end = block_start + (BLOCK_SIZE as f32 * self.tempo).round() as u32;
        let at_tempo = |samples: u32| (samples as f32 / self.tempo) as u32;
        let first = tune.notes.partition_point(|note| note.start < block_start);
        for note in tune.notes[first..].iter().take_while(|note| note.start < block_end) {
            let start = at_tempo(note.start - block_start);
            synth.play(Note { start, length: at_tempo(note.length), ..*note });
        }
        self.position = block_end;
        if self.position >= tune.length {
            self.next_tune();
        }
    }

    /// A tune that has not begun is not skipped.
    pub fn next_tune(&mut self) {
        if self.position > 0 {
            self.position = 0;
            self.tune_index = (self.tune_index + 1) % tune::FILES.len();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How far each block moves through the tune.
    fn steps(sequencer: &mut Sequencer, is_urgent: bool, seconds: f32) -> Vec<u32> {
        let mut steps = Vec::new();
        for _ in 0..(seconds * BLOCKS_PER_SECOND) as usize {
            let before = sequencer.position;
            sequencer.start_due_notes(is_urgent, &mut Synth::default());
            steps.push(sequencer.position - before);
        }
        steps
    }

    #[test]
    fn the_music_presses_on_and_eases_back_with_no_jump() {
        let mut sequencer = Sequencer::default();
        sequencer.load();
        let calm = steps(&mut sequencer, false, 1.0);
        let urgent = steps(&mut sequencer, true, 1.1);
        let eased = steps(&mut sequencer, false, 3.1);
        assert!(calm.iter().all(|&step| step == 256));
        assert_eq!((urgent.last(), eased.last()), (Some(&307), Some(&256)));
        let all = [calm, urgent, eased].concat();
        assert!(all.windows(2).all(|pair| pair[0].abs_diff(pair[1]) <= 1));
    }
}
