//! Notices the moment at which the player passes their best score.

use crate::play::Session;
use crate::store::Catalog;

#[derive(Default)]
pub struct BestWatch {
    /// Whether this game has been seen at or below the best, so that a resumed one that is already
    /// past it is not cheered again.
    was_behind: bool,
}

impl BestWatch {
    /// Returns whether the best has just been passed.
    pub fn update(&mut self, session: &Session, catalog: Option<&Catalog>) -> bool {
        let Some(is_ahead) = is_ahead(session, catalog) else { return false };
        let has_passed = self.was_behind && is_ahead;
        self.was_behind = !is_ahead;
        has_passed
    }
}

/// `None` where there is no score to beat.
pub fn is_ahead(session: &Session, catalog: Option<&Catalog>) -> Option<bool> {
    let own = session.summary()?;
    if !session.status().is_in_progress() || own.unranked.is_some() || own.is_race() {
        return None;
    }
    let best = catalog?.best_rival(&own)?.score;
    Some(own.score > best)
}
