//! A network in training, whose weights can take small steps.

use skyblue_coach::modern::INPUTS;
use skyblue_coach::modern::network::{self, HIDDEN, UNIT};
use skyblue_engine::Random;

/// A top-out would otherwise undo the lesson of a hundred ordinary pieces.
const LARGEST_ERROR: f32 = 12.0;
/// The output's weights see every sample, and an input's only a few.
const OUTPUT_RATE: f32 = 0.05;

pub struct Learner {
    /// As in `Network`.
    layers: Vec<[f32; HIDDEN]>,
}

impl Learner {
    pub fn untrained(random: &mut Random) -> Self {
        let noise = || (random.below(61) as f32 - 30.0) / 1000.0;
        let mut learner = Self::from_weights(std::iter::repeat_with(noise));
        learner.layers[INPUTS] = std::array::from_fn(|unit| if unit % 2 == 0 { 0.4 } else { -0.4 });
        learner
    }

    pub fn from_bytes(bytes: &[u8]) -> Self {
        Self::from_weights(network::weights(bytes).map(|weight| f32::from(weight) / UNIT))
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let weights = self.layers.as_flattened().iter();
        weights.flat_map(|weight| ((weight * UNIT).round() as i16).to_le_bytes()).collect()
    }

    fn from_weights(weights: impl Iterator<Item = f32>) -> Self {
        let mut layers = vec![[0.0; HIDDEN]; INPUTS + 1];
        for (place, weight) in layers.as_flattened_mut().iter_mut().zip(weights) {
            *place = weight;
        }
        Self { layers }
    }

    /// One step of gradient descent on the squared error. Returns the error before it.
    pub fn learn(&mut self, inputs: &[u16], target: f32, rate: f32) -> f32 {
        let mut sums = [0.0; HIDDEN];
        for &input in inputs {
            add(&mut sums, &self.layers[usize::from(input)]);
        }
        let units = sums.map(|sum: f32| sum.max(0.0));
        let output = &mut self.layers[INPUTS];
        let error =
            target - units.iter().zip(&*output).map(|(unit, weight)| unit * weight).sum::<f32>();
        let step = rate * error.clamp(-LARGEST_ERROR, LARGEST_ERROR);
        let changes =
            std::array::from_fn(|unit| if units[unit] > 0.0 { step * output[unit] } else { 0.0 });
        add(output, &units.map(|unit| OUTPUT_RATE * step * unit));
        for &input in inputs {
            add(&mut self.layers[usize::from(input)], &changes);
        }
        error
    }
}

/// Inlined, it would be done a number at a time.
#[inline(never)]
fn add(sums: &mut [f32; HIDDEN], terms: &[f32; HIDDEN]) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += term;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use skyblue_coach::modern::network::{Layer, Network};

    #[test]
    fn what_it_learns_is_what_the_network_from_its_file_answers() {
        // No weighted sum of the inputs alone gives these.
        let samples = [([0, 2], 1.0), ([0, 3], -2.0), ([1, 2], -2.0), ([1, 3], 1.0)];
        let mut learner = Learner::untrained(&mut Random::new(1));
        for (inputs, target) in samples.iter().cycle().take(20_000) {
            learner.learn(inputs, *target, 0.01);
        }
        let network = Network::from_bytes(&learner.to_bytes());
        for (inputs, target) in samples {
            let value = network.output(&network.add(&Layer::default(), &inputs));
            assert!((value - target).abs() < 0.05, "{value} for {target}");
        }
    }
}
