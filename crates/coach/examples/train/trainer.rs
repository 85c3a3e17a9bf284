//! Trains one of the coach's networks: play on all cores, learn from that, and play again.

use std::collections::VecDeque;

use rayon::prelude::*;

use skyblue_coach::modern::{Effort, Network, Objective};
use skyblue_engine::Random;
use skyblue_engine::named::Named;

use crate::learner::Learner;
use crate::student::{Sample, Score, Student};

const STUDENTS: usize = 16;
const PIECES_A_STUDENT: usize = 500;
/// Older samples have their targets from a network that knew less.
const GENERATIONS_KEPT: usize = 40;
const STEPS_A_GENERATION: usize = 200_000;
/// Far from the seeds that results are reported on.
const FIRST_SEED: u64 = 1 << 40;

/// The same calls give the same network, on any number of cores.
pub struct Trainer {
    learner: Learner,
    students: Vec<Student>,
    samples: VecDeque<Sample>,
    generations: usize,
    random: Random,
}

impl Trainer {
    /// What a network can be trained for.
    pub const OBJECTIVES: &[&str] = Objective::NAMES;

    /// It goes on from a network's file, if it is given one.
    pub fn new(objective: &str, file: Option<&[u8]>, seed: u32) -> Option<Self> {
        let objective = Objective::from_name(objective)?;
        let seed = FIRST_SEED + u64::from(seed) * STUDENTS as u64;
        let mut random = Random::new(seed);
        Some(Self {
            learner: file.map_or_else(|| Learner::untrained(&mut random), Learner::from_bytes),
            students: (seed..).take(STUDENTS).map(|seed| Student::new(objective, seed)).collect(),
            samples: VecDeque::new(),
            generations: 0,
            random,
        })
    }

    /// The network's file.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.learner.to_bytes()
    }

    /// Plays with a search of this width and depth, and learns at this rate. Returns how that went.
    pub fn run_generation(&mut self, width: usize, depth: usize, rate: f32) -> String {
        // With the perfect-clear finder, it would learn to live on those alone.
        let score = self.play(Effort { width, depth, seeks_perfect_clears: false });
        self.generations += 1;
        // Early on, the network changes too fast for old samples to be of use.
        let kept = GENERATIONS_KEPT.min(4 + self.generations / 2) * STUDENTS * PIECES_A_STUDENT;
        self.samples.drain(..self.samples.len().saturating_sub(kept));
        let error = self.learn(rate);
        let reward = score.reward / score.pieces as f32;
        format!("reward a piece {reward:+.3}, {} losses, error {error:.2}", score.losses)
    }

    fn play(&mut self, effort: Effort) -> Score {
        let network = Network::from_bytes(&self.to_bytes());
        let play = |student: &mut Student| student.play(&network, effort, PIECES_A_STUDENT);
        let mut total = Score::default();
        for (samples, score) in self.students.par_iter_mut().map(play).collect::<Vec<_>>() {
            self.samples.extend(samples);
            total.reward += score.reward;
            total.pieces += score.pieces;
            total.losses += score.losses;
        }
        total
    }

    /// Returns the root of the mean squared error.
    fn learn(&mut self, rate: f32) -> f32 {
        let steps = STEPS_A_GENERATION.min(3 * self.samples.len());
        let mut squares = 0.0;
        for step in 0..steps {
            let sample = &self.samples[self.random.below(self.samples.len())];
            squares += self.learner.learn(&sample.inputs[step % 2], sample.target, rate).powi(2);
        }
        (squares / steps as f32).sqrt()
    }
}
