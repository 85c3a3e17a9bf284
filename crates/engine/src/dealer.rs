//! The sequence of pieces.

use std::sync::Arc;

use super::random::Random;
use super::{Bag, Kind, Randomizer, Rules};

pub const MOST_PREVIEWS: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dealer {
    randomizer: Randomizer,
    random: Random,
    /// Only the first `previews` of it are in use, so nothing is drawn that cannot be seen.
    queue: [Kind; MOST_PREVIEWS],
    previews: usize,
    bag: Bag,
    given: Option<Given>,
}

/// A position's queue, which comes before the dealer's own pieces.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Given {
    pieces: Arc<[Kind]>,
    /// It runs ahead of what is dealt, by the previews.
    drawn: usize,
    /// Whether nothing is dealt after them.
    stops: bool,
}

impl Dealer {
    pub fn new(rules: &Rules, seed: u64) -> Self {
        Self::starting(rules, seed, None)
    }

    /// It deals `pieces` first, and then either stops or starts a bag of its own.
    pub fn after(rules: &Rules, seed: u64, pieces: &[Kind], stops: bool) -> Self {
        Self::starting(rules, seed, Some(Given { pieces: pieces.into(), drawn: 0, stops }))
    }

    fn starting(rules: &Rules, seed: u64, given: Option<Given>) -> Self {
        let mut dealer = Self {
            randomizer: rules.dealer,
            random: Random::new(seed),
            queue: [Kind::I; MOST_PREVIEWS],
            previews: rules.previews,
            bag: Bag::WHOLE,
            given,
        };
        for place in 0..dealer.previews {
            dealer.queue[place] = dealer.draw();
        }
        dealer
    }

    pub fn preview(&self) -> &[Kind] {
        &self.queue[..self.pieces_left().map_or(self.previews, |left| left.min(self.previews))]
    }

    /// `None` if it never stops.
    pub fn pieces_left(&self) -> Option<usize> {
        let given = self.given.as_ref().filter(|given| given.stops)?;
        Some((given.pieces.len() + self.previews).saturating_sub(given.drawn))
    }

    pub fn is_empty(&self) -> bool {
        self.pieces_left() == Some(0)
    }

    /// It must not be empty.
    pub fn deal(&mut self) -> Kind {
        let drawn = self.draw();
        let queue = &mut self.queue[..self.previews];
        let Some(next) = queue.first_mut() else { return drawn };
        let dealt = std::mem::replace(next, drawn);
        queue.rotate_left(1);
        dealt
    }

    /// All that is left of a given queue, and at least `least` pieces, up to the end of a bag.
    pub fn coming(&self, least: usize) -> Vec<Kind> {
        let mut dealer = self.clone();
        let mut pieces = self.queue[..self.previews].to_vec();
        while pieces.len() < least || dealer.bag != Bag::WHOLE || dealer.next_given().is_some() {
            pieces.push(dealer.draw());
        }
        pieces.truncate(self.pieces_left().unwrap_or(usize::MAX));
        pieces
    }

    pub fn will_deal(&self, kind: Kind) -> bool {
        match (&self.given, self.pieces_left()) {
            (Some(given), Some(left)) => given.pieces[given.pieces.len() - left..].contains(&kind),
            _ => true,
        }
    }

    /// What the piece after the preview will be drawn from. A player can count this.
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
        if self.randomizer == Randomizer::Bag {
            self.bag = self.bag.after_drawing(kind);
        }
        kind
    }
}
