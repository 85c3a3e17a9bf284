//! Judges a state: the rewards that good play will get from it.
//!
//! It has one hidden layer, and whole numbers for weights, which are quick and the same on any machine.

use std::sync::LazyLock;

use super::inputs::INPUTS;
use super::objective::Objective;
use skyblue_engine::named::Named;

pub const HIDDEN: usize = 32;
/// A weight of one.
pub const UNIT: f32 = 1024.0;

/// A number for each hidden unit. It fills one line of the processor's cache.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Layer([i16; HIDDEN]);

pub struct Network {
    /// One for each input, and then the weights of the output.
    layers: Vec<Layer>,
}

impl Network {
    pub fn of(objective: Objective) -> &'static Self {
        static NETWORKS: [LazyLock<Network>; Objective::ALL.len()] = [
            LazyLock::new(|| Network::from_bytes(include_bytes!("../../networks/points.bin"))),
            LazyLock::new(|| Network::from_bytes(include_bytes!("../../networks/attack.bin"))),
            LazyLock::new(|| Network::from_bytes(include_bytes!("../../networks/dig.bin"))),
            LazyLock::new(|| Network::from_bytes(include_bytes!("../../networks/sprint.bin"))),
        ];
        &NETWORKS[objective.index()]
    }

    pub fn from_bytes(bytes: &[u8]) -> Self {
        let mut layers = vec![Layer::default(); INPUTS + 1];
        for (place, weight) in layers.iter_mut().flat_map(|layer| &mut layer.0).zip(weights(bytes))
        {
            *place = weight;
        }
        Self { layers }
    }

    /// Adds the weights of the inputs that are on.
    #[inline(never)]
    pub fn add(&self, sums: &Layer, inputs: &[u16]) -> Layer {
        let mut sums = *sums;
        for &input in inputs {
            for (sum, weight) in sums.0.iter_mut().zip(&self.layers[usize::from(input)].0) {
                *sum = sum.saturating_add(*weight);
            }
        }
        sums
    }

    /// The value, once every input that is on has been added.
    #[inline(never)]
    pub fn output(&self, sums: &Layer) -> f32 {
        let mut total = 0_i32;
        for (&sum, &weight) in sums.0.iter().zip(&self.layers[INPUTS].0) {
            total = total.wrapping_add(i32::from(sum.max(0)) * i32::from(weight));
        }
        total as f32 / (UNIT * UNIT)
    }
}

/// A network's file is its weights, layer by layer, each in two bytes with the low one first.
pub fn weights(bytes: &[u8]) -> impl Iterator<Item = i16> {
    let (pairs, _) = bytes.as_chunks();
    pairs.iter().map(|&pair| i16::from_le_bytes(pair))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A change to the inputs needs the networks trained again.
    #[test]
    fn each_file_has_a_weight_for_every_input() {
        for name in Objective::NAMES {
            let file = format!("{}/networks/{name}.bin", env!("CARGO_MANIFEST_DIR"));
            assert_eq!(weights(&std::fs::read(file).unwrap()).count(), (INPUTS + 1) * HIDDEN);
        }
    }
}
