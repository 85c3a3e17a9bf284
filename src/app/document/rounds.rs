//! The score of rounds, which goes on from one match to the next.

use super::App;
use crate::store::record::{Header, Origin};

impl App {
    /// Of the match on screen, or else of the next.
    pub fn rounds(&self) -> Vec<u32> {
        match self.session.shown() {
            Some(shown) => shown.rounds(),
            None => self.after_stored_round(self.next_header(Origin::Player)).rounds_after(None),
        }
    }

    /// The session knows only the rounds since launch.
    pub(super) fn after_stored_round(&self, header: Header) -> Header {
        let is_first = self.session.own_kind().is_none() && !self.has_chosen_next;
        match self.library.newest_game().filter(|_| is_first) {
            Some(last) => header.after_round(&last.header, last.winner),
            None => header,
        }
    }
}
