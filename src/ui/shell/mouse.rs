//! Turns what the pointer does on the board into taps of the game keys.

use egui::Event;

use super::Shell;
use crate::app::Request;
use crate::engine::Seat;
use crate::input::Action;
use crate::play::Status;
use crate::ui::input::{Humans, Layer};

impl Shell {
    pub(super) fn steer_by_pointer(&mut self, event: &Event) {
        let Some(seat) = self.seat_for_pointer() else { return };
        let action = self.pointer.handle(event, &self.context, self.app.session().now());
        self.follow_pointer();
        if let Some(action) = action {
            self.tap(seat, action);
            self.follow_pointer();
        }
    }

    /// A new piece goes to the pointer too, and so does one that has fallen past what blocked it.
    pub(super) fn follow_pointer(&mut self) {
        let session = self.app.session();
        if let (Some(seat), Some(game)) = (self.seat_for_pointer(), session.game())
            && session.countdown().is_none()
        {
            for step in self.pointer.steps(game) {
                self.tap(seat, step);
            }
        }
    }

    /// Two players have no mouse, since it could be either's.
    pub(super) fn seat_for_pointer(&self) -> Option<Seat> {
        let Humans::One(seat) = self.humans else { return None };
        let is_playing = self.app.session().status() == Status::Playing;
        (is_playing && self.app.options().mouse && self.layer() == Layer::Board).then_some(seat)
    }

    fn tap(&mut self, seat: Seat, action: Action) {
        self.app.handle(Request::Press(seat, action));
        self.app.handle(Request::Release(seat, action));
    }
}
