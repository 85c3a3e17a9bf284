//! A frame of Arcade: turn, shift, fall, rest.

use super::Buttons;
use super::frame::{Charge, Fall, Frame};
use crate::{Button, Rotation};

const FULL_CHARGE: u8 = 15;
/// In so many frames before a piece comes, the charge stands still.
const FROZEN_FRAMES: u64 = 2;

pub fn step(frame: &mut Frame) {
    let buttons = frame.buttons;
    if let Some(rotation) = rotation(|button| buttons.is_pressed(button)) {
        frame.turn(rotation);
    }
    shift(frame);
    let is_down = buttons.is_held(Button::Down) && buttons.direction() == 0;
    frame.piece.drops += u32::from(is_down);
    let was_blocked = fall(frame, is_down);
    if frame.is_grounded() {
        frame.outcome.locks = frame.rest() || is_down || (was_blocked && frame.locks_at_step());
    }
}

/// A turn that is held as the piece comes acts at once. Returns whether the piece has room.
pub fn enter(frame: &mut Frame) -> bool {
    let (buttons, board) = (frame.buttons, frame.physics.board);
    if let Some(rotation) = rotation(|button| buttons.is_held(button)) {
        let mut turned = frame.piece.piece;
        turned.state = rotation.applied_to(turned.state);
        if board.fits(turned) {
            frame.piece.piece = turned;
        }
    }
    let has_room = board.fits(frame.piece.piece);
    if has_room {
        fall(frame, false);
    }
    has_room
}

/// A frame between two pieces, with so many left until the second comes.
pub fn wait(buttons: Buttons, charge: &mut Charge, frames_left: u64) {
    if frames_left > FROZEN_FRAMES {
        charge.direction = buttons.direction();
        charge.frames = if charge.direction == 0 { 0 } else { FULL_CHARGE.min(charge.frames + 1) };
    }
}

fn rotation(is_on: impl Fn(Button) -> bool) -> Option<Rotation> {
    if is_on(Button::CounterClockwise) {
        return Some(Rotation::CounterClockwise);
    }
    is_on(Button::Clockwise).then_some(Rotation::Clockwise)
}

fn shift(frame: &mut Frame) {
    let direction = frame.buttons.direction();
    if direction != frame.charge.direction {
        *frame.charge = Charge { direction, frames: 0 };
    }
    if direction != 0 {
        if matches!(frame.charge.frames, 0 | FULL_CHARGE) {
            frame.shift(direction);
        }
        frame.charge.frames = FULL_CHARGE.min(frame.charge.frames + 1);
    }
}

/// Returns whether a row was due, and there was no room for it.
fn fall(frame: &mut Frame, is_down: bool) -> bool {
    let Fall { gain, cost } = frame.physics.fall;
    let sum = if is_down && gain < cost { cost } else { frame.piece.sum + gain };
    let is_blocked = sum >= cost && frame.is_grounded();
    frame.fall(sum / cost);
    // A piece that locks at a step needs its sum on the ground too.
    frame.piece.sum = if frame.is_grounded() && !frame.locks_at_step() { 0 } else { sum % cost };
    is_blocked
}
