//! What one seat has to do with one opponent, where news takes time to travel.

use std::collections::VecDeque;
use std::time::Duration;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Contact {
    /// What the opponent has done, and this seat has yet to take, the oldest first.
    news: VecDeque<(Duration, News)>,
    attacks_taken: u32,
    attacks_made: u32,
    /// This seat's latest attacks, each with the rows that no attack of the opponent's has met.
    unmet: VecDeque<u32>,
    pub is_known_out: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    /// With how many of its target's attacks the sender had taken by then.
    Attack {
        rows: u32,
        had_taken: u32,
    },
    Out,
}

impl Contact {
    /// Returns the news for the opponent.
    pub fn attack(&mut self, rows: u32) -> News {
        self.attacks_made += 1;
        self.unmet.push_back(rows);
        News::Attack { rows, had_taken: self.attacks_taken }
    }

    /// `at` is on the opponent's clock.
    pub fn post(&mut self, at: Duration, news: News) {
        self.news.push_back((at, news));
    }

    pub fn oldest_news_at(&self) -> Option<Duration> {
        self.news.front().map(|&(at, _)| at)
    }

    /// Takes the oldest news, and returns the rows that get through.
    pub fn take(&mut self) -> u32 {
        let Some((_, News::Attack { mut rows, had_taken })) = self.news.pop_front() else {
            self.is_known_out = true;
            return 0;
        };
        self.attacks_taken += 1;
        // Attacks that were both on their way at once cancel, by the same rows at either end.
        let crossing = (self.attacks_made - had_taken) as usize;
        self.unmet.drain(..self.unmet.len().saturating_sub(crossing));
        for own in &mut self.unmet {
            let met = rows.min(*own);
            *own -= met;
            rows -= met;
        }
        rows
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded(500))]

        /// A step is a side, and the rows that it sends. With none, it takes.
        #[test]
        fn both_ends_cancel_the_same_rows(steps in prop::collection::vec((0..2usize, 0..6u32), 0..40)) {
            let (mut contacts, mut cancelled) = ([Contact::default(), Contact::default()], [0, 0]);
            for (side, rows) in steps.into_iter().chain([(0, 0), (1, 0)].repeat(40)) {
                if rows > 0 {
                    let news = contacts[side].attack(rows);
                    contacts[1 - side].post(Duration::ZERO, news);
                    cancelled[1 - side] += rows;
                } else if contacts[side].oldest_news_at().is_some() {
                    cancelled[side] -= contacts[side].take();
                }
            }
            prop_assert_eq!(cancelled[0], cancelled[1]);
        }
    }
}
