//! The sequence of pieces.

use std::sync::Arc;

use super::random::Random;
use super::{Bag, Kind, Randomizer, Rules};
use crate::named::Named;

pub const MOST_PREVIEWS: usize = 6;
const ARCADE_DRAWS: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dealer {
    randomizer: Randomizer,
    random: Random,
    /// Only the first `previews` of it are in use, so nothing is drawn that cannot be seen.
    queue: [Kind; MOST_PREVIEWS],
    previews: usize,
    kinds: Bag,
    /// How many of each kind are still in the bag.
    in_bag: [u8; Kind::ALL.len()],
    /// The latest first.
    history: [Option<Kind>; 4],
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
            kinds: rules.pieces,
            in_bag: Default::default(),
            history: [None; 4],
            given,
        };
        dealer.in_bag = dealer.whole_bag();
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
        while pieces.len() < least
            || dealer.in_bag != dealer.whole_bag()
            || dealer.next_given().is_some()
        {
            pieces.push(dealer.draw());
        }
        pieces.truncate(self.pieces_left().unwrap_or(usize::MAX));
        pieces
    }

    pub fn will_deal(&self, kind: Kind) -> bool {
        match (&self.given, self.pieces_left()) {
            (Some(given), Some(left)) => given.pieces[given.pieces.len() - left..].contains(&kind),
            _ => self.kinds.kinds().any(|dealt| dealt == kind) || self.coming(0).contains(&kind),
        }
    }

    /// What the piece after the preview will be drawn from. A player can count this.
    pub fn bag(&self) -> Bag {
        Bag::of(self.kinds.kinds().filter(|kind| self.in_bag[kind.index()] > 0))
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
        let kind = self.next_given().unwrap_or_else(|| self.draw_at_random());
        self.history.rotate_right(1);
        self.history[0] = Some(kind);
        if let Some(given) = &mut self.given {
            given.drawn += 1;
        }
        kind
    }

    fn draw_at_random(&mut self) -> Kind {
        match self.randomizer {
            Randomizer::Uniform => self.draw_among(self.kinds),
            Randomizer::Bag | Randomizer::DoubleBag => self.draw_from_bag(),
            Randomizer::Console => {
                // One place more than there are kinds is the blank.
                let first = self.kinds.kinds().nth(self.random.below(self.kinds.count() + 1));
                let first = first.filter(|&kind| Some(kind) != self.history[0]);
                first.unwrap_or_else(|| self.draw_among(self.kinds))
            }
            Randomizer::Arcade => self.draw_against_history(),
        }
    }

    fn draw_among(&mut self, kinds: Bag) -> Kind {
        kinds.kinds().nth(self.random.below(kinds.count())).unwrap_or(Kind::I)
    }

    fn draw_from_bag(&mut self) -> Kind {
        let place = self.random.below(self.in_bag.iter().copied().map(usize::from).sum());
        let kind = kind_at(place, self.in_bag);
        self.in_bag[kind.index()] -= 1;
        if self.in_bag.iter().all(|&left| left == 0) {
            self.in_bag = self.whole_bag();
        }
        kind
    }

    fn whole_bag(&self) -> [u8; Kind::ALL.len()] {
        let mut bag = [0; Kind::ALL.len()];
        for kind in self.kinds.kinds() {
            bag[kind.index()] = if self.randomizer == Randomizer::DoubleBag { 2 } else { 1 };
        }
        bag
    }

    fn draw_against_history(&mut self) -> Kind {
        let lies_flat = |kind: &Kind| !matches!(kind, Kind::O | Kind::S | Kind::Z);
        if self.history[0].is_none() && self.kinds.kinds().any(|kind| lies_flat(&kind)) {
            return self.draw_among(Bag::of(self.kinds.kinds().filter(lies_flat)));
        }
        let history = self.history.map(|dealt| dealt.unwrap_or(Kind::Z));
        let mut kind = self.draw_among(self.kinds);
        for _ in 1..ARCADE_DRAWS {
            if history.contains(&kind) {
                kind = self.draw_among(self.kinds);
            }
        }
        kind
    }
}

/// In a bag where the copies of each kind lie together, in the order of the kinds.
fn kind_at(place: usize, in_bag: [u8; Kind::ALL.len()]) -> Kind {
    let (mut end, mut kinds_before) = (0, 0);
    for copies in in_bag {
        end += usize::from(copies);
        kinds_before += usize::from(end <= place);
    }
    Kind::ALL.get(kinds_before).copied().unwrap_or(Kind::I)
}
