//! What lists and rankings need to know of a game.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Header, Origin, SeedSource};
use crate::engine::{Ending, Game, Ranking, Setup, next_whole_ms};
use crate::named::named_enum;

named_enum! {
    /// Why a game is kept out of the high scores.
    pub enum Unranked {
        Practice = "practice",
        TakeOver = "take_over",
        Coach = "coach",
        Seed = "seed",
        Hint = "hint",
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub header: Header,
    pub score: u64,
    pub lines: u32,
    pub pieces: u32,
    pub duration: Duration,
    pub splits: Vec<Duration>,
    pub ending: Option<Ending>,
    pub unranked: Option<Unranked>,
}

impl Summary {
    pub(super) fn new(header: &Header, game: &Game, hinted: bool) -> Self {
        let reasons = [
            (game.setup().mode.spec().ranking == Ranking::None, Unranked::Practice),
            (header.origin == Origin::TakeOver, Unranked::TakeOver),
            (header.origin == Origin::Coach, Unranked::Coach),
            (header.seed_source == SeedSource::Chosen, Unranked::Seed),
            (hinted, Unranked::Hint),
        ];
        Self {
            header: header.clone(),
            score: game.score(),
            lines: game.lines(),
            pieces: game.tally().pieces,
            duration: next_whole_ms(game.clock()),
            splits: game.tally().splits.iter().copied().map(next_whole_ms).collect(),
            ending: game.ending(),
            unranked: reasons.into_iter().find_map(|(holds, reason)| holds.then_some(reason)),
        }
    }

    /// Stands for all the games that this one is ranked against.
    pub fn table(&self) -> Setup {
        self.header.setup().table()
    }

    /// More is better. A game that has no place in the high scores has none.
    pub fn merit(&self) -> Option<i128> {
        match self.ending.filter(|_| self.unranked.is_none() && self.pieces > 0)? {
            ending if self.is_race() => {
                (ending == Ending::Won).then(|| -(self.duration.as_millis() as i128))
            }
            _ => Some(self.score.into()),
        }
    }

    pub fn is_race(&self) -> bool {
        self.table().mode.is_race()
    }
}
