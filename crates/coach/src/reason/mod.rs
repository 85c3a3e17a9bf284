//! Why a plan starts as it does. A reason is a fact about the plan, read from the boards that it leaves.

mod flaw;
mod hold;
mod purpose;
mod story;
mod surface;
mod words;

pub use flaw::flaw_of;
pub use words::{Columns, Flaw, HoldReason, Later, Purpose, Reason, Sketch, Source, Use};

use super::plan::Plan;
use skyblue_engine::Game;
use story::Story;

const PIECES_SKETCHED: usize = 3;

/// The reason, the next few pieces, and the cells of the slot or well that the reason names.
pub fn explain(game: &Game, plan: &Plan) -> (Reason, Vec<Sketch>, Vec<(i32, i32)>) {
    let story = Story::new(game, &plan.placements);
    let (purpose, mark) = purpose::of(&story);
    let first = story.first();
    let reason =
        Reason { piece: first.kind(), place: first.columns(), purpose, hold: hold::of(&story) };
    let sketches = story
        .later()
        .iter()
        .take(PIECES_SKETCHED)
        .map(|step| Sketch { kind: step.kind(), cells: step.cells });
    (reason, sketches.collect(), mark)
}
