//! Which puzzles are solved. It follows from the records, and is stored nowhere else.

use std::collections::HashMap;

use crate::engine::Ending;
use crate::store::Summary;
use crate::store::record::Origin;

/// The later is the better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Solved {
    /// The coach showed a piece's place, or a replay was taken over.
    WithHelp,
    Alone,
}

pub struct Progress<'a>(HashMap<&'a str, Solved>);

impl<'a> Progress<'a> {
    pub fn of(games: impl Iterator<Item = &'a Summary>) -> Self {
        let mut best = HashMap::new();
        for game in games.filter(|game| game.ending == Some(Ending::Won)) {
            let Some(id) = game.header.puzzle.as_deref() else { continue };
            let is_alone = game.header.origin == Origin::Player && !game.marks.hinted;
            let solved = if is_alone { Solved::Alone } else { Solved::WithHelp };
            let known = best.entry(id).or_insert(solved);
            *known = solved.max(*known);
        }
        Self(best)
    }

    pub fn solved(&self, id: &str) -> Option<Solved> {
        self.0.get(id).copied()
    }
}
