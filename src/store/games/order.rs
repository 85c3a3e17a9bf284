//! The orders that games are listed in.

use std::cell::OnceCell;

use super::Entry;
use crate::engine::Ending;
use crate::named::{Named, named_enum};
use crate::store::GameKind;

named_enum! {
    pub enum SortKey {
        Date = "date",
        Mode = "mode",
        Score = "score",
        Lines = "lines",
        Time = "time",
        Outcome = "outcome",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order {
    pub key: SortKey,
    pub is_descending: bool,
}

impl Default for Order {
    fn default() -> Self {
        Self::by(SortKey::Date)
    }
}

impl Order {
    /// With the newest, the most, the quickest or the wins first.
    pub fn by(key: SortKey) -> Self {
        let is_descending = match key {
            SortKey::Date | SortKey::Score | SortKey::Lines => true,
            SortKey::Mode | SortKey::Time | SortKey::Outcome => false,
        };
        Self { key, is_descending }
    }

    pub fn reversed(self) -> Self {
        Self { is_descending: !self.is_descending, ..self }
    }

    /// Ties keep their order, and entries with nothing to sort by come last either way.
    fn sort(self, entries: &[Entry]) -> Vec<usize> {
        let sign = if self.is_descending { -1 } else { 1 };
        let mut indices: Vec<_> = (0..entries.len()).collect();
        indices.sort_by_cached_key(|&index| {
            self.key.of(&entries[index]).map_or(i128::MAX, |value| sign * value)
        });
        indices
    }
}

impl SortKey {
    fn of(self, entry: &Entry) -> Option<i128> {
        let game = entry.summary.as_ref()?;
        Some(match self {
            Self::Date => game.header.date.as_nanosecond(),
            Self::Mode => GameKind::of(&game.header).index() as i128,
            // A match shows its rounds instead.
            Self::Score if game.rules().is_match() => return None,
            Self::Score => game.score.into(),
            Self::Lines => game.lines.into(),
            Self::Time => game.duration.as_millis() as i128,
            Self::Outcome if entry.problem.is_some() => return None,
            Self::Outcome => match game.ending {
                Some(Ending::Won) => 0,
                Some(Ending::TopOut) if game.winner.is_some() => 1,
                Some(Ending::TopOut | Ending::TimeUp) => 2,
                Some(_) if game.marks.restarted => 4,
                Some(_) => 3,
                None => 5,
            },
        })
    }
}

/// Indices into one list of entries. Each order is worked out when it is first asked for.
#[derive(Default)]
pub(super) struct Orders([[OnceCell<Vec<usize>>; 2]; SortKey::ALL.len()]);

impl Orders {
    pub fn get(&self, order: Order, entries: &[Entry]) -> &[usize] {
        let indices = &self.0[order.key.index()][usize::from(order.is_descending)];
        indices.get_or_init(|| order.sort(entries))
    }
}
