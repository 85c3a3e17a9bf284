//! The sequence of pieces.

use std::sync::Arc;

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
    given: Option<Given>,
}

/// A position's queue, which comes before the dealer's own pieces.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Given {
    pieces: Arc<[Kind]>,
    /// It runs ahead of what is dealt, by the length of the dealer's queue.
    drawn: usize,
    /// Whether nothing is dealt after them.
    stops: bool,
}

impl Dealer {
    pub fn new(rule_set: RuleSet, seed: u64) -> Self {
        Self::starting(rule_set, seed, None)
    }

    /// It deals `pieces` first, and then either stops or starts a bag of its own.
    pub fn after(rule_set: RuleSet, seed: u64, pieces: &[Kind], stops: bool) -> Self {
        Self::starting(rule_set, seed, Some(Given { pieces: pieces.into(), drawn: 0, stops }))
    }

    fn starting(rule_set: RuleSet, seed: u64, given: Option<Given>) -> Self {
        let (random, queue) = (Random::new(seed), [Kind::I; QUEUE_LENGTH]);
        let mut dealer = Self { rule_set, random, queue, bag: Bag::WHOLE, given };
        dealer.queue = std::array::from_fn(|_| dealer.draw());
        dealer
    }

    pub fn preview(&self) -> &[Kind] {
        let shown = self.rule_set.rules().previews;
        &self.queue[..self.pieces_left().map_or(shown, |left| left.min(shown))]
    }

    /// `None` if it never stops.
    pub fn pieces_left(&self) -> Option<usize> {
        let given = self.given.as_ref().filter(|given| given.stops)?;
        Some((given.pieces.len() + QUEUE_LENGTH).saturating_sub(given.drawn))
    }

    pub fn is_empty(&self) -> bool {
        self.pieces_left() == Some(0)
    }

    /// It must not be empty.
    pub fn deal(&mut self) -> Kind {
        let dealt = self.queue[0];
        self.queue[0] = self.draw();
        self.queue.rotate_left(1);
        dealt
    }

    /// All that is left of a given queue, and at least `least` pieces, up to the end of a bag.
    pub fn coming(&self, least: usize) -> Vec<Kind> {
        let mut dealer = self.clone();
        let mut pieces = dealer.queue.to_vec();
        while pieces.len() < least || dealer.bag != Bag::WHOLE || dealer.next_given().is_some() {
            pieces.push(dealer.draw());
        }
        pieces.truncate(self.pieces_left().unwrap_or(usize::MAX));
        pieces
    }

    /// What the piece after the queue will be drawn from. A player can count this.
    pub fn bag(&self) -> Bag {
        self.bag
    }

    /// Swaps the pieces that cannot be seen for others, which tell nothing of the real ones.
    /// A puzzle has no secrets.
    pub fn forget_unseen(&mut self) {
        if self.pieces_left().is_some() {
            return;
        }
        self.random = Random::new(0);
        self.given = None;
        self.queue[self.rule_set.rules().previews..].fill(Kind::O);
    }

    fn next_given(&self) -> Option<Kind> {
        let given = self.given.as_ref()?;
        given.pieces.get(given.drawn).copied()
    }

    fn draw(&mut self) -> Kind {
        let kind = self.next_given().unwrap_or_else(|| self.draw_from_bag());
        if let Some(given) = &mut self.given {
            given.drawn += 1;
        }
        kind
    }

    fn draw_from_bag(&mut self) -> Kind {
        let place = self.random.below(self.bag.count());
        let kind = self.bag.kinds().nth(place).unwrap_or(Kind::I);
        if self.rule_set.rules().has_bags {
            self.bag = self.bag.after_drawing(kind);
        }
        kind
    }
}
