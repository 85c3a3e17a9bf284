//! What a placement is worth in a mode, before any looking ahead.

use super::Placement;
use super::features::Feature::{self, *};
use super::features::{BCTS, Features};
use super::footprint::Footprint;
use super::search::{PACE, Search};
use super::stack::Stack;
use crate::engine::{Clear, Game, Scoring};

/// With fewer free rows than this, points no longer matter.
const ROOM_TO_SCORE: i32 = 8;

/// Clears rows as they come.
const SURVIVOR: Features = BCTS.with(Crowding, -2.0);
/// Builds beside an open right column, and waits for four rows.
const SCORER: Features = BCTS
    .with(LandingHeight, -5.0)
    .with(ErodedCells, 0.0)
    .with(Holes, -80.0)
    .with(HoleDepth, -5.0)
    .with(RowsWithHoles, -50.0)
    .with(Diversity, 4.0)
    .with(Crowding, -2.0)
    .with(Bumpiness, -3.0)
    .with(RightWell, -BCTS.0[Wells as usize])
    .with(RightCells, -45.0)
    .with(ReadyRows, 12.0);
/// A piece that falls faster than it can be moved has to slide, and cannot slide uphill.
const CLIMBS_WHEN_FAST: f32 = -7.0;
/// Won for each row of a four, a T-spin or a perfect clear, and lost for any other row cleared.
const GREED: f32 = 40.0;

pub struct Judge {
    weights: Features,
    /// Zero where only the rows count.
    greed: f32,
}

#[derive(Clone, Copy)]
pub struct Verdict {
    pub placement: Placement,
    pub features: Features,
    pub rows: usize,
    pub is_perfect: bool,
    pub value: f32,
    /// The part of the value that later placements do not measure again.
    pub own: f32,
}

impl Judge {
    pub fn new(game: &Game) -> Self {
        let (setup, board) = (game.setup(), game.board());
        let rewards_big_clears = !setup.mode.is_race() && setup.scoring == Scoring::Squared;
        let scores = rewards_big_clears && setup.area.rows() - board.height() >= ROOM_TO_SCORE;
        let is_fast = game.physics(None).step.is_some_and(|step| step <= 2 * PACE);
        let weights = if scores { SCORER } else { SURVIVOR }
            .with(Climbs, if is_fast { CLIMBS_WHEN_FAST } else { 0.0 });
        Self { weights, greed: if scores { GREED } else { 0.0 } }
    }

    pub fn plays_for_points(&self) -> bool {
        self.greed > 0.0
    }

    pub fn weight(&self, feature: Feature) -> f32 {
        self.weights[feature]
    }

    /// The best first, and of equals the one with the fewest moves.
    pub fn verdicts(&self, stack: &Stack, search: &Search) -> Vec<Verdict> {
        let mut verdicts: Vec<_> =
            search.placements().map(|placement| self.verdict(stack, placement)).collect();
        verdicts.sort_by(|one, other| other.value.total_cmp(&one.value));
        verdicts
    }

    pub fn verdict(&self, stack: &Stack, placement: Placement) -> Verdict {
        let (features, rows) = stack.measure(&Footprint::of(placement.piece.cells()));
        let is_perfect = features[Height] == 0.0;
        let is_prized = is_perfect || Clear::is_big_clear(rows, placement.spin);
        let reward = rows as f32 * if is_prized { self.greed } else { -self.greed };
        let (value, own) =
            (features.weighed(&self.weights) + reward, features.of_move(&self.weights) + reward);
        Verdict { placement, features, rows, is_perfect, value, own }
    }
}
