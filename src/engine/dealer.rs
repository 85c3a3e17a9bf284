//! The sequence of pieces.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::{Kind, RuleSet};
use crate::named::Named;

/// The longest preview of any rule set.
const QUEUE: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dealer {
    rule_set: RuleSet,
    random: Xoshiro256PlusPlus,
    queue: [Kind; QUEUE],
}

impl Dealer {
    pub fn new(rule_set: RuleSet, seed: u64) -> Self {
        let random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut dealer = Self { rule_set, random, queue: [Kind::I; QUEUE] };
        dealer.queue = std::array::from_fn(|_| dealer.draw());
        dealer
    }

    pub fn preview(&self) -> &[Kind] {
        &self.queue[..self.rule_set.rules().previews]
    }

    pub fn deal(&mut self) -> Kind {
        let drawn = self.draw();
        let dealt = std::mem::replace(&mut self.queue[0], drawn);
        self.queue.rotate_left(1);
        dealt
    }

    fn draw(&mut self) -> Kind {
        Kind::ALL[self.below(Kind::ALL.len())]
    }

    /// rand promises this generator's words but not its ranges, and a seed must always deal the
    /// same game. The bias is under 2⁻⁶¹.
    fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.random.next_u64()) * bound as u128) >> 64) as usize
    }
}
