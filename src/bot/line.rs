//! A line of play: a placement, and what looking ahead from it found.

use super::evaluator::Evaluation;
use crate::engine::Clear;

/// The value of topping out. It outweighs the evaluation of a board.
pub const LOSS: f32 = -1e5;

#[derive(Clone, Copy)]
pub struct Line {
    /// The first placement, evaluated without looking ahead.
    pub first: Evaluation,
    pub value: f32,
    /// Whether the first placement itself reaches the goal or passes the stage.
    pub wins: bool,
    pub leads_to_big_clear: bool,
}

impl Line {
    pub fn survives(&self) -> bool {
        self.value > LOSS / 2.0
    }

    pub fn is_big_clear(&self) -> bool {
        Clear::is_big_clear(self.first.rows, self.first.placement.spin)
    }

    pub fn holes(&self) -> u32 {
        self.first.features.holes as u32
    }
}
