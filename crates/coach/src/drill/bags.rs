//! Deals a queue from which a shape can be built.
//!
//! Most shuffles of two or three bags would not do. So it deals a piece at a time, at random, builds
//! as it goes, and takes back a piece that leads nowhere.

use std::collections::HashSet;

use super::site::{Site, Stage};
use skyblue_engine::{Bag, Built, Kind, Random};

struct Dealer<'a> {
    site: &'a mut Site,
    random: &'a mut Random,
    /// Otherwise any piece that the shape lacks may come.
    keeps_to_bags: bool,
    queue: Vec<Kind>,
    seen: HashSet<(Built, Option<Kind>, Bag)>,
}

/// Whole bags if they can build it, and else the shape's own pieces.
pub fn queue(site: &mut Site, random: &mut Random) -> Vec<Kind> {
    for keeps_to_bags in [true, false] {
        let first = site.first();
        let mut dealer =
            Dealer { site, random, keeps_to_bags, queue: Vec::new(), seen: HashSet::new() };
        if dealer.deal(&first, None, Bag::WHOLE) {
            return dealer.queue;
        }
    }
    site.guide().iter().map(|outline| outline.target.kind).collect()
}

impl Dealer<'_> {
    /// Returns whether the shape gets built.
    fn deal(&mut self, stage: &Stage, held: Option<Kind>, bag: Bag) -> bool {
        let mut lacking: Vec<_> =
            stage.built.lacking(self.site.guide()).map(|(_, it)| it.kind).collect();
        // Once the queue has run out, the held piece comes by itself.
        let held_is_last = lacking.len() == 1 && held == Some(lacking[0]);
        if lacking.is_empty() || (held_is_last && self.site.place(stage, lacking[0]).is_some()) {
            if bag != Bag::WHOLE {
                self.queue.extend(self.random.shuffled(bag.kinds()));
            }
            return true;
        }
        if self.site.is_spent() || !self.seen.insert((stage.built.clone(), held, bag)) {
            return false;
        }
        if let Some(place) = lacking.iter().position(|&kind| Some(kind) == held) {
            lacking.remove(place);
        }
        let kinds = bag.kinds().filter(|kind| self.keeps_to_bags || lacking.contains(kind));
        for kind in self.random.shuffled(kinds) {
            self.queue.push(kind);
            let bag = if self.keeps_to_bags { bag.after_drawing(kind) } else { bag };
            if self.play(stage, kind, held, bag) {
                return true;
            }
            self.queue.pop();
        }
        false
    }

    fn play(&mut self, stage: &Stage, dealt: Kind, held: Option<Kind>, bag: Bag) -> bool {
        if self.site.place(stage, dealt).is_some_and(|next| self.deal(&next, held, bag)) {
            return true;
        }
        match held {
            Some(held) => {
                self.site.place(stage, held).is_some_and(|next| self.deal(&next, Some(dealt), bag))
            }
            None => self.site.has_hold() && self.deal(stage, Some(dealt), bag),
        }
    }
}
