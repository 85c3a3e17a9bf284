//! What lists and rankings need to know of a game.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Counts, Finesse, Header, Marks, Origin, Presses, SeedSource, TimeSpent};
use crate::engine::{Ending, Match, Ranking, Rules, ScoreTable, Seat, next_whole_ms};
use crate::named::named_enum;

named_enum! {
    /// Why a game is kept out of the high scores.
    pub enum Unranked {
        Practice = "practice",
        TakeOver = "take_over",
        Coach = "coach",
        Seed = "seed",
        Hint = "hint",
        /// Against the computer.
        Handicap = "handicap",
        /// The same, by other rules or at another pace than its level's.
        OtherTerms = "other_terms",
        /// Nothing can tell a person at another machine from a program.
        Network = "network",
        /// A match with none of the above against it. Its win or loss is counted instead.
        Match = "match",
    }
}

impl Unranked {
    fn of(header: &Header, hinted: bool) -> Option<Self> {
        let rules = header.setup().rules();
        let is_match = rules.is_match();
        if rules.ranking == Ranking::None && !is_match {
            Some(Self::Practice)
        } else if header.room.is_some() {
            Some(Self::Network)
        } else if header.origin == Origin::TakeOver {
            Some(Self::TakeOver)
        } else if header.origin == Origin::Coach {
            Some(Self::Coach)
        } else if header.seed_source == SeedSource::Chosen {
            Some(Self::Seed)
        } else if hinted {
            Some(Self::Hint)
        } else if header.players().has_lone_player()
            && header.setup().handicap.iter().any(|&rows| rows > 0)
        {
            Some(Self::Handicap)
        } else if header.players().has_lone_player()
            && (header.own_rules().is_some() || header.setup().pace > 0)
        {
            Some(Self::OtherTerms)
        } else if is_match {
            Some(Self::Match)
        } else {
            None
        }
    }
}

/// The figures are those of one seat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub header: Header,
    pub score: u64,
    pub lines: u32,
    pub pieces: u32,
    pub duration: Duration,
    pub splits: Vec<Duration>,
    /// Console's or Arcade's, and the grade that goes with that.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub grade: Option<String>,
    pub ending: Option<Ending>,
    #[serde(default)]
    pub winner: Option<Seat>,
    /// Whether a round between machines was broken off, with no verdict.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_void: bool,
    pub unranked: Option<Unranked>,
    #[serde(default)]
    pub marks: Marks,
    /// `None` where the record has no key counts.
    #[serde(default)]
    pub finesse: Option<Finesse>,
    pub attack: u32,
    pub garbage_cleared: u32,
    pub chain: u32,
    pub keys: Option<u32>,
    pub time_spent: Option<Box<TimeSpent>>,
    /// Given after the end, in place of the header's. It is no part of the record or the index.
    #[serde(skip)]
    pub given_name: Option<String>,
}

impl Summary {
    pub(super) fn of_seat(
        header: &Header,
        state: &Match,
        seat: Seat,
        marks: Marks,
        presses: &Presses,
        keys: Option<u32>,
    ) -> Self {
        let game = state.game(seat);
        let Counts { attack, garbage_cleared, chain, .. } = Counts::of(game, keys);
        Self {
            header: header.clone(),
            score: game.score(),
            lines: game.lines(),
            pieces: game.tally().pieces,
            duration: next_whole_ms(game.clock()),
            splits: game.tally().splits.iter().copied().map(next_whole_ms).collect(),
            level: game.level(),
            grade: game.grade().map(|(grade, _)| grade.to_owned()),
            // Between machines, a seat may be out long before its round is over.
            ending: game.ending().filter(|_| header.room.is_none() || state.ending().is_some()),
            winner: state.winner(),
            is_void: header.room.is_some() && state.winner().is_none() && !state.is_draw(),
            unranked: Unranked::of(header, marks.hinted),
            marks,
            finesse: presses.finesse(seat),
            attack,
            garbage_cleared,
            chain,
            keys,
            time_spent: presses.times(seat).map(|times| Box::new(times.spent)),
            given_name: None,
        }
    }

    pub fn rules(&self) -> Rules {
        self.header.setup().rules()
    }

    pub fn counts(&self) -> Counts {
        let Self { duration, pieces, attack, garbage_cleared, chain, keys, .. } = *self;
        Counts { time: duration, pieces, attack, garbage_cleared, chain, keys }
    }

    pub fn table(&self) -> ScoreTable {
        self.header.setup().table()
    }

    /// What the high scores are sorted by: more is better. `None` if the game is not ranked.
    pub fn merit(&self) -> Option<i128> {
        let ending = self.ending?;
        if self.unranked.is_some() || self.pieces == 0 {
            return None;
        }
        if !self.is_race() {
            return Some(self.score.into());
        }
        // Negated, because in a race less time is better.
        (ending == Ending::Won).then_some(-(self.duration.as_millis() as i128))
    }

    /// Whether it can still go on to a high score, or to a win that is counted.
    pub fn is_at_stake(&self) -> bool {
        self.ending.is_none() && matches!(self.unranked, None | Some(Unranked::Match))
    }

    /// Whether it must not be watched yet: a game that could be studied, and then go on to
    /// a high score.
    pub fn is_secret(&self) -> bool {
        self.ending.is_none() && self.unranked.is_none() && self.rules().forbids_study()
    }

    /// Not every stored record notes a restart, so a game that was given up with no score counts too.
    pub fn is_restart(&self) -> bool {
        self.ending == Some(Ending::Abandoned) && (self.marks.restarted || self.score == 0)
    }

    /// In a match, by the player's own seat.
    pub fn is_won(&self) -> bool {
        match self.winner {
            _ if self.header.players().is_onlooker() => false,
            Some(winner) => winner == self.header.players().own_seat(),
            None => self.ending == Some(Ending::Won),
        }
    }

    pub fn is_draw(&self) -> bool {
        self.ending == Some(Ending::TopOut)
            && self.winner.is_none()
            && self.rules().is_match()
            && !self.is_void
    }

    pub fn is_race(&self) -> bool {
        self.rules().is_race()
    }
}
