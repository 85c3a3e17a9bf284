//! What all parts of the dialog show.

use crate::app::App;
use crate::play::Review;
use crate::text::Text;

#[derive(Clone, Copy)]
pub struct View<'a> {
    pub app: &'a App,
    pub review: &'a Review,
    /// Of the piece on show.
    pub place: usize,
}

impl<'a> View<'a> {
    pub fn text(self) -> &'a Text {
        self.app.text()
    }

    /// Only for a player who has asked to see finesse.
    pub fn faults(self) -> &'a [usize] {
        if self.shows_finesse() { &self.review.faults } else { &[] }
    }

    pub fn shows_finesse(self) -> bool {
        self.app.options().shows_finesse()
    }
}
