//! The buttons that are down, and those that count in a frame.

use crate::Button;

/// Each field has a bit for each button.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Buttons {
    down: u8,
    /// Since the last frame. A tap between two frames counts as held in the second.
    pressed: u8,
    in_this_frame: u8,
    in_last_frame: u8,
}

fn bit(button: Button) -> u8 {
    1 << button as u8
}

impl Buttons {
    /// These three give `None` if they change nothing.
    pub fn press(&mut self, button: Button) -> Option<()> {
        self.change(self.down | bit(button), self.pressed | (bit(button) & !self.down))
    }

    pub fn release(&mut self, button: Button) -> Option<()> {
        self.change(self.down & !bit(button), self.pressed)
    }

    pub fn tap(&mut self, button: Button) -> Option<()> {
        self.change(self.down, self.pressed | bit(button))
    }

    fn change(&mut self, down: u8, pressed: u8) -> Option<()> {
        let before = std::mem::replace(self, Self { down, pressed, ..*self });
        (*self != before).then_some(())
    }

    pub fn is_down(self, button: Button) -> bool {
        self.down & bit(button) != 0
    }

    pub(super) fn begin_frame(&mut self) {
        self.in_last_frame = self.in_this_frame;
        self.in_this_frame = self.down | std::mem::take(&mut self.pressed);
    }

    /// In the frame that is being run.
    pub(super) fn is_held(self, button: Button) -> bool {
        self.in_this_frame & bit(button) != 0
    }

    pub(super) fn is_pressed(self, button: Button) -> bool {
        self.is_held(button) && self.in_last_frame & bit(button) == 0
    }

    /// −1, 0 or 1. Right beats Left.
    pub(super) fn direction(self) -> i32 {
        if self.is_held(Button::Right) { 1 } else { -i32::from(self.is_held(Button::Left)) }
    }
}
