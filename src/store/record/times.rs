//! How long a person's pieces take, and which of them take longer.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::engine::{Kind, Lock, Rules, next_whole_ms};
use crate::named::{Named, named_enum};

/// An average of fewer pieces says nothing.
const LEAST_PIECES: u64 = 20;

named_enum! {
    /// What a piece can have in common with others. The kinds are in the order of `Kind`.
    pub enum Circumstance {
        I = "i",
        O = "o",
        T = "t",
        J = "j",
        L = "l",
        S = "s",
        Z = "z",
        Hold = "hold",
        /// It was slid or turned under something.
        Tuck = "tuck",
        Fault = "fault",
        /// It locked in the upper half of the board.
        High = "high",
        AfterClear = "after_clear",
    }
}

/// Pieces, and their milliseconds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Share(u64, u64);

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TimeSpent {
    all: Share,
    by_circumstance: [Share; Circumstance::ALL.len()],
}

/// Pieces that take longer than the others.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Drag {
    pub circumstance: Circumstance,
    /// For each of them.
    pub extra_seconds: f64,
    /// What that comes to, of all the time played.
    pub share: f64,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PieceTimes {
    /// In milliseconds, from one lock to the next.
    pub each: Vec<u32>,
    pub spent: TimeSpent,
    last_lock: Duration,
    has_held: bool,
    has_cleared: bool,
}

impl PieceTimes {
    pub(super) fn note_hold(&mut self) {
        self.has_held = true;
    }

    pub(super) fn add(&mut self, lock: &Lock, is_fault: bool, rules: &Rules) {
        let at = next_whole_ms(lock.at);
        let ms = at.saturating_sub(self.last_lock).as_millis().try_into().unwrap_or(u32::MAX);
        let holds = |circumstance: Circumstance| match circumstance {
            Circumstance::Hold => self.has_held,
            Circumstance::Tuck => {
                !lock.had_clear_way && lock.hard_drop.is_none_or(|rows| rows == 0)
            }
            Circumstance::Fault => is_fault,
            Circumstance::High => 2 * lock.piece.bottom() >= rules.area.rows(),
            Circumstance::AfterClear => self.has_cleared,
            kind => Kind::ALL[kind.index()] == lock.piece.kind(),
        };
        let piece = Share(1, ms.into());
        for &circumstance in Circumstance::ALL.iter().filter(|&&it| holds(it)) {
            self.spent.by_circumstance[circumstance.index()].add(piece);
        }
        self.spent.all.add(piece);
        self.each.push(ms);
        (self.last_lock, self.has_held, self.has_cleared) = (at, false, !lock.rows.is_empty());
    }
}

impl Share {
    fn add(&mut self, Self(pieces, ms): Self) {
        *self = Self(self.0.saturating_add(pieces), self.1.saturating_add(ms));
    }

    fn average_ms(self) -> Option<f64> {
        (self.0 >= LEAST_PIECES).then(|| self.1 as f64 / self.0 as f64)
    }
}

impl TimeSpent {
    pub fn add(&mut self, other: &Self) {
        self.all.add(other.all);
        for (share, &other) in self.by_circumstance.iter_mut().zip(&other.by_circumstance) {
            share.add(other);
        }
    }

    /// The costliest first.
    pub fn drags(&self) -> Vec<Drag> {
        let drag = |(&circumstance, &share): (&Circumstance, &Share)| {
            let others =
                Share(self.all.0.saturating_sub(share.0), self.all.1.saturating_sub(share.1));
            let extra_ms =
                Some(share.average_ms()? - others.average_ms()?).filter(|&ms| ms > 0.0)?;
            let share = extra_ms * share.0 as f64 / self.all.1 as f64;
            Some(Drag { circumstance, extra_seconds: extra_ms / 1000.0, share })
        };
        let mut drags: Vec<_> =
            Circumstance::ALL.iter().zip(&self.by_circumstance).filter_map(drag).collect();
        drags.sort_by(|one, other| other.share.total_cmp(&one.share));
        drags
    }
}
