//! What is copied to the clipboard.

use super::App;
use crate::app::{Notice, ReviewState, Signal};
use crate::engine::{StartPosition, Visibility};
use crate::play::{Turns, share_board};
use crate::store::positions::{Drawing, PlayedBy, Shared};
use crate::text::tr;

impl App {
    /// A replay's marked stretch, a drill that has not been begun, or else the board.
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
        if is_invisible && self.session.status().is_in_progress() {
            return self.notices.say(Notice::BoardHidden);
        }
        let is_fresh_drill = shown.game().is_drill() && shown.game().tally().pieces == 0;
        self.copy(match shown.header.start_position().filter(|_| is_fresh_drill) {
            Some(StartPosition { setup, position, .. }) if !position.guide.is_empty() => {
                let title = self.puzzle().map(|place| self.text.puzzle_name(place));
                let rules = PlayedBy::of(shown.header);
                let drill = Drawing { area: setup.area, position, seed: None, rules };
                Shared::of_drill(&drill, &title.unwrap_or_default())
            }
            _ => share_board(shown.game()),
        });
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
