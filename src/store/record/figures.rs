//! The rates that players of other games compare, defined as those games define them.

use std::time::Duration;

use crate::engine::{Game, Points, Rules, next_whole_ms};
use crate::named::{Named, named_enum};

named_enum! {
    pub enum Figure {
        PiecesASecond = "pps",
        /// Every press counts, drops and holds too.
        KeysAPiece = "kpp",
        /// Attack counts whether it is sent or cancels.
        AttackAMinute = "apm",
        AttackAPiece = "app",
        /// Attack and cleared rows of garbage, in a hundred seconds.
        VersusScore = "vs",
        BackToBack = "b2b",
    }
}

/// What the figures of one board are worked out from.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Counts {
    pub(super) time: Duration,
    pub(super) pieces: u32,
    pub(super) attack: u32,
    pub(super) garbage_cleared: u32,
    /// The present one, or once the game has ended, the longest.
    pub(super) chain: u32,
    /// `None` where the record cannot tell.
    pub keys: Option<u32>,
}

impl Counts {
    pub fn of(game: &Game, keys: Option<u32>) -> Self {
        let tally = game.tally();
        Self {
            time: next_whole_ms(game.clock()),
            pieces: tally.pieces,
            attack: tally.attack,
            garbage_cleared: tally.garbage_cleared,
            chain: if game.ending().is_some() { tally.longest_chain } else { tally.chain },
            keys,
        }
    }
}

impl Figure {
    /// Those that mean something under these rules.
    pub fn all_for(rules: &Rules) -> impl Iterator<Item = Self> + use<> {
        let (is_modern, is_match) = (rules.scoring == Points::Modern, rules.is_match());
        Self::ALL.iter().copied().filter(move |figure| match figure {
            Self::PiecesASecond | Self::KeysAPiece => true,
            Self::AttackAMinute | Self::AttackAPiece | Self::VersusScore => is_modern || is_match,
            Self::BackToBack => is_modern,
        })
    }

    pub fn of(self, counts: Counts) -> Option<f64> {
        let per = |count: f64, unit: f64| if unit > 0.0 { count / unit } else { 0.0 };
        let (seconds, pieces, attack) =
            (counts.time.as_secs_f64(), f64::from(counts.pieces), f64::from(counts.attack));
        Some(match self {
            Self::PiecesASecond => per(pieces, seconds),
            Self::KeysAPiece => per(counts.keys?.into(), pieces),
            Self::AttackAMinute => 60.0 * per(attack, seconds),
            Self::AttackAPiece => per(attack, pieces),
            Self::VersusScore => 100.0 * per(attack + f64::from(counts.garbage_cleared), seconds),
            Self::BackToBack => counts.chain.into(),
        })
    }

    pub fn decimals(self) -> usize {
        match self {
            Self::PiecesASecond | Self::KeysAPiece | Self::AttackAPiece => 2,
            Self::AttackAMinute | Self::VersusScore => 1,
            Self::BackToBack => 0,
        }
    }
}
