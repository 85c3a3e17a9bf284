//! What the menus choose for a game, and the rules that this comes to.

use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

use crate::named::{Named, named_enum};
use crate::{
    Area, Gravity, Level, LevelSets, MOST_SEATS, Mode, Points, Rules, ScoreTable, Turning,
};

named_enum! {
    /// What clearing n rows at once earns under the Classic rules.
    #[non_exhaustive]
    pub enum Scoring {
        /// 100 × n².
        Squared = "squared",
        /// 100 × n.
        Linear = "linear",
    }
}

/// The most rows of garbage that a player can be given to start with.
#[doc(hidden)]
pub const MOST_HANDICAP: u8 = 12;
#[doc(hidden)]
pub const MOST_ROUNDS_TO_WIN: u8 = 15;
/// In pieces a minute.
#[doc(hidden)]
pub const FASTEST_PACE: u16 = 300;

/// A mode, a starting level, an area, a scoring, and the seed that deals the pieces.
///
/// A choice that the mode does not offer is ignored, so equal games have equal set-ups.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Setup {
    #[doc(hidden)]
    pub mode: Mode,
    #[doc(hidden)]
    pub area: Area,
    #[doc(hidden)]
    pub level: Level,
    #[doc(hidden)]
    pub scoring: Scoring,
    #[doc(hidden)]
    pub seed: u64,
    /// The rows of garbage that each seat starts with.
    #[doc(hidden)]
    pub handicap: [u8; MOST_SEATS],
    #[doc(hidden)]
    pub revision: u64,
    /// The mode's own, except where a position of another mode is practised.
    #[doc(hidden)]
    pub turning: Turning,
    /// In place of the mode's: for Custom, or for a match.
    #[doc(hidden)]
    pub own_rules: Option<&'static Rules>,
    /// The rounds that win a match. With 0 they go on for ever.
    #[doc(hidden)]
    pub rounds_to_win: u8,
    /// The computer's pieces a minute. With 0 it has its level's.
    #[doc(hidden)]
    pub pace: u16,
    /// Beyond the mode's fewest.
    #[doc(hidden)]
    pub more_seats: u8,
}

impl Setup {
    /// The mode at level 1, on its usual area, with squared scoring.
    pub fn new(mode: Mode, seed: u64) -> Self {
        let Rules { area, turning, .. } = mode.rules();
        Self {
            mode,
            area,
            level: Level::FIRST,
            scoring: Scoring::Squared,
            seed,
            handicap: [0; MOST_SEATS],
            revision: Rules::newest_revision(turning),
            turning,
            own_rules: None,
            rounds_to_win: 0,
            pace: 0,
            more_seats: 0,
        }
    }

    /// Starts at another level.
    #[must_use]
    pub fn with_level(self, level: Level) -> Self {
        if self.has_levels() { Self { level, ..self } } else { self }
    }

    /// Plays on another area.
    #[must_use]
    pub fn with_area(self, area: Area) -> Self {
        if self.mode.has_areas() { Self { area, ..self } } else { self }
    }

    /// Scores clears another way.
    #[must_use]
    pub fn with_scoring(self, scoring: Scoring) -> Self {
        if self.mode.has_scorings() { Self { scoring, ..self } } else { self }
    }
}

#[doc(hidden)]
impl Setup {
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    pub fn seats(self) -> usize {
        self.mode.seats() + usize::from(self.more_seats)
    }

    /// Only a match between machines has more than two.
    pub fn with_seats(self, seats: usize) -> Self {
        let more_seats = seats.min(MOST_SEATS).saturating_sub(self.mode.seats()) as u8;
        if self.mode == Mode::Network { Self { more_seats, ..self } } else { self }
    }

    /// For Practice.
    pub fn with_turning(self, turning: Turning) -> Self {
        Self { turning, revision: Rules::newest_revision(turning), ..self }
    }

    /// Rules that equal a mode's, at any of its levels and areas, are that mode.
    pub fn of_rules(rules: &Rules, seed: u64) -> Self {
        let scoring =
            if rules.scoring == Points::Linear { Scoring::Linear } else { Scoring::Squared };
        let setup = |mode, level| {
            Self::new(mode, seed).with_level(level).with_area(rules.area).with_scoring(scoring)
        };
        let solo_modes =
            Mode::ALL.iter().filter(|&&mode| mode.seats() == 1 && mode != Mode::Custom);
        let mut setups =
            solo_modes.flat_map(|&mode| Level::all().map(move |level| setup(mode, level)));
        let mode = if rules.is_match() { Mode::Versus } else { Mode::Custom };
        setups
            .find(|setup| setup.rules() == *rules)
            .unwrap_or_else(|| Self::new(mode, seed).with_rules(rules))
    }

    /// They must pass their check. A match takes of them all that a match can have.
    pub fn with_rules(self, rules: &Rules) -> Self {
        let rules = if self.mode.seats() > 1 { rules.clone().for_match() } else { rules.clone() };
        if self.mode.seats() > 1 && rules == self.mode.rules() {
            return self;
        }
        let Rules { area, turning, revision, .. } = rules;
        let setup = Self { area, turning, revision, own_rules: Some(interned(rules)), ..self };
        if setup.has_levels() { setup } else { Self { level: Level::FIRST, ..setup } }
    }

    /// Under other rules than the mode's, only an opponent is left for the level to set.
    pub fn has_levels(self) -> bool {
        match self.own_rules {
            Some(_) => self.mode.level_sets() == LevelSets::Opponent,
            None => self.mode.has_levels(),
        }
    }

    pub fn with_rounds_to_win(self, rounds_to_win: u8) -> Self {
        let rounds_to_win = rounds_to_win.min(MOST_ROUNDS_TO_WIN);
        if self.mode.seats() > 1 { Self { rounds_to_win, ..self } } else { self }
    }

    pub fn with_pace(self, pace: u16) -> Self {
        let pace = pace.min(FASTEST_PACE);
        if self.mode.level_sets() == LevelSets::Opponent { Self { pace, ..self } } else { self }
    }

    /// `rows` has the first seat first.
    pub fn with_handicap(mut self, rows: &[u8]) -> Self {
        if self.mode.has_handicap() {
            for (handicap, &rows) in self.handicap.iter_mut().zip(rows) {
                *handicap = rows.min(MOST_HANDICAP);
            }
        }
        self
    }

    /// What the player chose: it has the newest revision, and no seed unless that is the date.
    pub fn choices(self) -> Self {
        let seed = if self.rules().is_daily() { self.seed } else { 0 };
        Self { seed, revision: Rules::newest_revision(self.turning), ..self }
    }

    pub fn table(self) -> ScoreTable {
        self.rules().table(self.seed)
    }

    pub fn rules(self) -> Rules {
        if let Some(own) = self.own_rules {
            return Rules { revision: self.revision, ..own.clone() };
        }
        let mut rules = self.mode.rules();
        if self.turning != rules.turning {
            rules = Rules::usual(self.turning).for_practice();
        }
        rules.area = self.area;
        rules.revision = self.revision;
        if self.scoring == Scoring::Linear {
            rules.scoring = Points::Linear;
        }
        let is_steady = self.level == Level::FIRST && rules.spares_beginners();
        match (self.mode.level_sets(), &mut rules.gravity) {
            (LevelSets::Stage, Gravity::Stages { first }) => *first = self.level.number(),
            (LevelSets::Speed, Gravity::Lines { first } | Gravity::Clock { first, .. }) => {
                *first = self.level.starting_speed();
            }
            // A child must be able to outlast the weakest computer.
            (LevelSets::Opponent, gravity) if is_steady => {
                *gravity = Rules::usual(Turning::Modern).gravity;
            }
            (LevelSets::ConsoleLevel, Gravity::Console { first }) => {
                *first = self.level.console_level()
            }
            (LevelSets::GarbageRows, _) => rules.garbage.rows = self.level.garbage_rows(),
            _ => {}
        }
        rules
    }
}

/// A set-up is promised to be `Copy`, so it refers to one lasting copy of each set of rules played.
fn interned(rules: Rules) -> &'static Rules {
    static KNOWN: Mutex<BTreeSet<&'static Rules>> = Mutex::new(BTreeSet::new());
    let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
    let kept = known.get(&rules).copied().unwrap_or_else(|| Box::leak(Box::new(rules)));
    known.insert(kept);
    kept
}
