//! A frame of Console: shift, turn, fall.

use super::frame::{Fall, Frame};
use crate::{Button, Rotation};

const FULL_CHARGE: u8 = 16;
const CHARGE_AFTER_REPEAT: u8 = 10;
const FRAMES_A_DROP: u8 = 2;

pub fn step(frame: &mut Frame) {
    let buttons = frame.buttons;
    if !buttons.is_held(Button::Down) {
        shift(frame);
    }
    if buttons.is_pressed(Button::Clockwise) {
        frame.turn(Rotation::Clockwise);
    } else if buttons.is_pressed(Button::CounterClockwise) {
        frame.turn(Rotation::CounterClockwise);
    }
    let Fall { gain, cost } = frame.physics.fall;
    frame.piece.sum += gain;
    if frame.piece.hang > 0 && !buttons.is_pressed(Button::Down) {
        frame.piece.hang -= 1;
        return;
    }
    frame.piece.hang = 0;
    let is_dropping = count_soft_drop(frame);
    if is_dropping || frame.piece.sum >= cost {
        frame.piece.sum = 0;
        frame.outcome.locks = frame.is_grounded() && (is_dropping || frame.locks_at_step());
        frame.fall((gain / cost).max(1));
    }
    if frame.is_grounded() {
        frame.outcome.locks |= frame.rest();
        // With nothing left to time, the frames to come can be slept through.
        if !frame.locks_at_step() {
            frame.piece.sum = 0;
        }
    }
}

fn shift(frame: &mut Frame) {
    let (buttons, direction) = (frame.buttons, frame.buttons.direction());
    let charge = &mut frame.charge.frames;
    if buttons.is_pressed(Button::Left) || buttons.is_pressed(Button::Right) {
        *charge = 0;
    } else if direction == 0 {
        return;
    } else if *charge + 1 < FULL_CHARGE {
        *charge += 1;
        return;
    } else {
        *charge = CHARGE_AFTER_REPEAT;
    }
    if !frame.shift(direction) {
        frame.charge.frames = FULL_CHARGE;
    }
}

/// Returns whether it is due.
fn count_soft_drop(frame: &mut Frame) -> bool {
    let (buttons, piece) = (frame.buttons, &mut *frame.piece);
    let is_down_alone = buttons.is_held(Button::Down) && buttons.direction() == 0;
    match piece.until_drop {
        None if is_down_alone && buttons.is_pressed(Button::Down) => {
            piece.until_drop = Some(FRAMES_A_DROP)
        }
        None => {}
        Some(_) if !is_down_alone => (piece.until_drop, piece.drops) = (None, 0),
        Some(1) => {
            piece.until_drop = Some(FRAMES_A_DROP);
            piece.drops += 1;
            return true;
        }
        Some(frames) => piece.until_drop = Some(frames - 1),
    }
    false
}
