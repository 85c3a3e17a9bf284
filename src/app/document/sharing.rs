//! What is copied to the clipboard.

use super::App;
use crate::app::{Notice, ReviewState, Signal};
use crate::engine::Visibility;
use crate::play::{Status, Turns, share_board};
use crate::store::positions::Shared;
use crate::text::tr;

impl App {
    /// A replay's marked stretch, or else the board. What play hides stays hidden.
    pub(super) fn copy_board(&mut self) {
        let Some(shown) = self.session.shown() else { return };
        if let Some(playback) = self.session.playback()
            && let Some(mark) = playback.mark()
        {
            let turns = Turns::of(playback.replay());
            let places = turns.between(mark, playback.replay().at());
            if !places.is_empty() {
                return self.copy(turns.share(places));
            }
        }
        let is_invisible = shown.game().rules().stack != Visibility::Visible;
        let is_timed_pause = self.session.status() == Status::Paused && !shown.shows_pieces();
        if is_timed_pause || (is_invisible && self.session.status().is_in_progress()) {
            return self.notices.say(Notice::BoardHidden);
        }
        self.copy(share_board(shown.game()));
    }

    /// A piece of the game under review, with what the coach says of it.
    pub(super) fn copy_reviewed(&mut self, place: usize) {
        let (ReviewState::Ready(review), text) = (self.review(), &self.text) else { return };
        let (played, better) = match &review.pieces[place].finding {
            Some(finding) => (
                text.paragraph(text.harm(finding, review.is_race())),
                text.paragraph(text.better(finding)),
            ),
            None => (tr!(text, "no-mistake"), String::new()),
        };
        self.copy(review.share(place, text.about_piece(place, played), better));
    }

    pub(super) fn copy(&mut self, shared: Shared) {
        self.notices.say(Notice::of_copy(&shared));
        self.signals.push(Signal::Copy(shared.to_string()));
    }
}
