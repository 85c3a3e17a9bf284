//! The sequence of pieces.

use super::random::Random;
use super::{Kind, RuleSet};
use crate::named::Named;

/// The longest preview of any rule set.
const QUEUE_LENGTH: usize = 5;
const WHOLE_BAG: u8 = (1 << Kind::ALL.len()) - 1;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dealer {
    rule_set: RuleSet,
    random: Random,
    queue: [Kind; QUEUE_LENGTH],
    /// Bit n is set once the kind with index n has left the present bag.
    drawn: u8,
}

impl Dealer {
    pub fn new(rule_set: RuleSet, seed: u64) -> Self {
        let random = Random::new(seed);
        let mut dealer = Self { rule_set, random, queue: [Kind::I; QUEUE_LENGTH], drawn: 0 };
        dealer.queue = std::array::from_fn(|_| dealer.draw());
        dealer
    }

    pub fn preview(&self) -> &[Kind] {
        &self.queue[..self.rule_set.rules().previews]
    }

    pub fn deal(&mut self) -> Kind {
        let dealt = self.queue[0];
        self.queue[0] = self.draw();
        self.queue.rotate_left(1);
        dealt
    }

    fn draw(&mut self) -> Kind {
        let place = self.random.below(Kind::ALL.len() - self.drawn.count_ones() as usize);
        let mut in_bag = Kind::ALL.iter().copied().filter(|&kind| self.drawn & bit(kind) == 0);
        let kind = in_bag.nth(place).unwrap_or(Kind::I);
        if self.rule_set.rules().has_bags {
            self.drawn |= bit(kind);
            if self.drawn == WHOLE_BAG {
                self.drawn = 0;
            }
        }
        kind
    }
}

fn bit(kind: Kind) -> u8 {
    1 << kind.index()
}
