//! Why a plan starts as it does. A reason is a fact about the plan, read from the boards that it leaves.

mod hold;
mod purpose;
mod story;

mod words;

pub use story::{Story, covered_by};
pub use words::{Columns, HoldReason, Later, Purpose, Reason, Sketch, Source, Use};

use super::plan::Plan;
use skyblue_engine::Game;

const PIECES_SKETCHED: usize = 3;

/// The reason, the next few pieces, and the cells of the slot or well that the reason names.
pub fn explain(game: &Game, plan: &Plan) -> (Reason, Vec<Sketch>, Vec<(i32, i32)>) {
    let story = Story::new(game, &plan.placements);
    let (purpose, mark) = purpose::of(&story);
    let first = story.first();
    let wins = first.after.has_won_board();
    let (piece, place) = (first.kind(), first.columns());
    let reason = Reason { piece, place, purpose, wins, hold: hold::of(&story) };
    let sketches = story
        .later()
        .iter()
        .take(PIECES_SKETCHED)
        .map(|step| Sketch { kind: step.kind(), cells: step.cells });
    (reason, sketches.collect(), mark)
}
