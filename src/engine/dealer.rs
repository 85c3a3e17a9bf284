//! The sequence of pieces.

use super::random::Random;
use super::{Bag, Kind, RuleSet};

/// The longest preview of any rule set.
const QUEUE_LENGTH: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dealer {
    rule_set: RuleSet,
    random: Random,
    queue: [Kind; QUEUE_LENGTH],
    bag: Bag,
}

impl Dealer {
    pub fn new(rule_set: RuleSet, seed: u64) -> Self {
        let random = Random::new(seed);
        let mut dealer = Self { rule_set, random, queue: [Kind::I; QUEUE_LENGTH], bag: Bag::WHOLE };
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

    /// What the piece after the queue will be drawn from. A player can count this.
    pub fn bag(&self) -> Bag {
        self.bag
    }

    /// Swaps the pieces that cannot be seen for others, which tell nothing of the real ones.
    pub fn forget_unseen(&mut self) {
        self.random = Random::new(0);
        self.queue[self.rule_set.rules().previews..].fill(Kind::O);
    }

    fn draw(&mut self) -> Kind {
        let place = self.random.below(self.bag.count());
        let kind = self.bag.kinds().nth(place).unwrap_or(Kind::I);
        if self.rule_set.rules().has_bags {
            self.bag = self.bag.after_drawing(kind);
        }
        kind
    }
}
