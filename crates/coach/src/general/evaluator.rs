//! What a placement or a board is worth, before any looking ahead.

use super::features::{BCTS, Features};
use super::footprint::Footprint;
use super::stack::{Measurement, Stack};
use crate::placement::Placement;
use crate::skill::{Skill, Style};
use skyblue_engine::{Board, Clear, Game};

/// With fewer free rows than this, points no longer matter.
const ROOM_TO_SCORE: i32 = 8;
/// Where frames are counted, a piece needs more room to reach the walls.
const ROOM_TO_SCORE_BY_FRAMES: i32 = 12;

/// Clears rows as they come.
const SURVIVAL_WEIGHTS: Features = Features { crowding: -2.0, ..BCTS };
/// Blind to holes, so that it buries itself in a few minutes: a child need only last longer.
const NOVICE_WEIGHTS: Features = Features { landing_height: -10.0, ..Features::ZERO };
/// Would rather leave the right column for last, which brings it a double now and then.
const TIDY_WEIGHTS: Features =
    Features { eroded_cells: 0.0, right_cells: -20.0, right_well: 5.0, ..SURVIVAL_WEIGHTS };
/// Builds beside an open right column, and waits for four rows.
const SCORING_WEIGHTS: Features = Features {
    landing_height: -5.0,
    eroded_cells: 0.0,
    holes: -80.0,
    hole_depth: -5.0,
    rows_with_holes: -50.0,
    diversity: 4.0,
    crowding: -2.0,
    bumpiness: -3.0,
    // Cancels the right column's share of `wells`.
    right_well: -BCTS.wells,
    right_cells: -45.0,
    ready_rows: 12.0,
    ..BCTS
};
/// A piece that falls faster than it can be moved has to slide, and cannot slide uphill.
const CLIMBS_WHEN_FAST: f32 = -7.0;
/// Won for each row of a four, a T-spin or a perfect clear, and lost for any other row cleared.
const ROW_REWARD: f32 = 40.0;

pub struct Evaluator {
    weights: Features,
    plays_for_points: bool,
    /// Whether it thinks of a piece upside down.
    turns_twice: bool,
}

#[derive(Clone, Copy)]
pub struct Evaluation {
    pub placement: Placement,
    pub value: f32,
    /// The part of the value that later placements do not measure again.
    pub move_value: f32,
}

impl Evaluator {
    pub fn new(game: &Game, skill: Skill) -> Self {
        let simple = |weights, turns_twice| Self { weights, plays_for_points: false, turns_twice };
        match skill.style {
            Style::Novice => simple(NOVICE_WEIGHTS, false),
            Style::Tidy => simple(TIDY_WEIGHTS, true),
            Style::Fours | Style::Ambitious => Self::ambitious(game, skill),
        }
    }

    fn ambitious(game: &Game, skill: Skill) -> Self {
        let rules = game.rules();
        let rewards_big_clears = rules.rewards_big_clears();
        let free_rows = rules.area.rows() - game.board().height() - game.waiting_rows() as i32;
        let room = if rules.counts_frames() { ROOM_TO_SCORE_BY_FRAMES } else { ROOM_TO_SCORE };
        let plays_for_points = rewards_big_clears && free_rows >= room;

        let mut weights = if plays_for_points { SCORING_WEIGHTS } else { SURVIVAL_WEIGHTS };
        let is_fast = game.physics(None).step.is_some_and(|step| step <= 2 * skill.hands.key_time);
        if is_fast {
            weights.climbs = CLIMBS_WHEN_FAST;
        }
        Self { weights, plays_for_points, turns_twice: true }
    }

    /// The best first, and of equals the one with the fewest moves.
    pub fn rank(
        &self,
        stack: &Stack,
        placements: impl Iterator<Item = Placement>,
    ) -> Vec<Evaluation> {
        let is_seen = |placement: &Placement| self.turns_twice || placement.piece.state != 2;
        let mut evaluations: Vec<_> =
            placements.filter(is_seen).map(|placement| self.evaluate(stack, placement)).collect();
        evaluations.sort_by(|one, other| other.value.total_cmp(&one.value));
        evaluations
    }

    pub fn evaluate(&self, stack: &Stack, placement: Placement) -> Evaluation {
        let Measurement { features, rows } = stack.measure(&Footprint::of(placement.piece.cells()));
        let is_perfect_clear = features.height == 0.0;
        let mut reward = if self.plays_for_points { rows as f32 * ROW_REWARD } else { 0.0 };
        if !is_perfect_clear && !Clear::is_big_clear(rows, placement.spin) {
            reward = -reward;
        }
        Evaluation {
            placement,
            value: features.value(&self.weights) + reward,
            move_value: features.move_value(&self.weights) + reward,
        }
    }
}

/// From 1 for an empty board to 0 for a full one. Each row with a hole takes off 15%.
pub fn health(board: &Board) -> f32 {
    let room = 1.0 - board.height() as f32 / board.area().rows() as f32;
    room.max(0.0) * 0.85_f32.powi(Stack::of(board).rows_with_holes())
}
