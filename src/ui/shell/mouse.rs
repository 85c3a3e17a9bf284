//! Turns what the pointer does on the board into moves.

use egui::{Event, PointerButton};

use super::Shell;
use crate::app::Request;
use crate::engine::Seat;
use crate::input::Action;
use crate::play::Status;
use crate::ui::chrome::status_bar::Device;
use crate::ui::input::{Humans, Layer};

impl Shell {
    pub(super) fn steer_by_pointer(&mut self, event: &Event) {
        let Some(seat) = self.seat_for_pointer() else { return };
        if let Event::PointerButton { button: PointerButton::Middle, pressed: false, .. } = event {
            self.app.handle(Request::Release(seat, Action::SoftDrop));
        }
        let action = self.pointer.handle(event, &self.context, self.app.session().now());
        self.bring_piece_to_pointer();
        if let Some(action) = action {
            self.app.handle(Request::Point(seat, action));
            self.bring_piece_to_pointer();
        }
    }

    /// A new piece goes to the pointer too, and so does one that has fallen past what blocked it.
    pub(super) fn bring_piece_to_pointer(&mut self) {
        if let (Some(seat), Some(game)) = (self.seat_for_pointer(), self.app.session().game()) {
            for step in self.pointer.steps(game) {
                self.app.handle(Request::Point(seat, step));
            }
        }
    }

    /// The one whose buttons the window should name.
    pub(super) fn device(&self) -> Device {
        if self.uses_gamepad {
            Device::Gamepad
        } else if self.pointer.steers() && self.seat_for_pointer().is_some() {
            Device::Mouse
        } else {
            Device::Keyboard
        }
    }

    /// Two players have no mouse, since it could be either's.
    pub(super) fn seat_for_pointer(&self) -> Option<Seat> {
        let Humans::One(seat) = self.humans else { return None };
        let is_playing = self.app.session().status() == Status::Playing;
        (is_playing && self.app.options().mouse && self.layer() == Layer::Board).then_some(seat)
    }
}
