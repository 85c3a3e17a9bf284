//! The sequence of pieces.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::{Kind, RuleSet};
use crate::named::Named;

/// The longest preview of any rule set.
const QUEUE: usize = 5;
const WHOLE_BAG: u8 = (1 << Kind::ALL.len()) - 1;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dealer {
    rule_set: RuleSet,
    random: Xoshiro256PlusPlus,
    queue: [Kind; QUEUE],
    /// Bit n is set once the kind with index n has left the present bag.
    drawn: u8,
}

impl Dealer {
    pub fn new(rule_set: RuleSet, seed: u64) -> Self {
        let random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut dealer = Self { rule_set, random, queue: [Kind::I; QUEUE], drawn: 0 };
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
        let drawn = self.drawn;
        let mut left = Kind::ALL.iter().copied().filter(|kind| drawn >> kind.index() & 1 == 0);
        let kind =
            left.nth(self.below(Kind::ALL.len() - drawn.count_ones() as usize)).unwrap_or(Kind::I);
        if self.rule_set.rules().has_bags {
            self.drawn = (drawn | 1 << kind.index()) % WHOLE_BAG;
        }
        kind
    }

    /// rand promises this generator's words but not its ranges, and a seed must always deal the
    /// same game. The bias is under 2⁻⁶¹.
    fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.random.next_u64()) * bound as u128) >> 64) as usize
    }
}
