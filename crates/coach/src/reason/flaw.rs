//! What a player's placement does wrong that a better one does not.

use std::mem::discriminant;

use super::story::Story;
use super::surface::{self, Well};
use super::words::Flaw;
use crate::placement::Placement;
use skyblue_engine::{Ending, Game};

pub fn flaw_of(game: &Game, played: Placement, better: Placement) -> Option<Flaw> {
    let spared = flaws(&Story::new(game, &[better]));
    let is_own = |&flaw: &Flaw| !spared.iter().any(|&other| is_as_bad(other, flaw));
    flaws(&Story::new(game, &[played])).into_iter().find(is_own)
}

fn is_as_bad(one: Flaw, other: Flaw) -> bool {
    match (one, other) {
        (Flaw::Buries { cells, .. }, Flaw::Buries { cells: other_cells, .. }) => {
            cells >= other_cells
        }
        _ => discriminant(&one) == discriminant(&other),
    }
}

/// The gravest first.
fn flaws(story: &Story) -> Vec<Flaw> {
    let Some(step) = story.steps.first() else { return Vec::new() };
    let (board, after) = (story.start.board(), &step.after);
    let mut flaws = Vec::new();
    if after.ending() == Some(Ending::TopOut) || after.is_stuck() {
        flaws.push(Flaw::TopsOut);
    }
    let was_ready = story.start.tally().streak.is_back_to_back_ready();
    if was_ready && !after.tally().streak.is_back_to_back_ready() {
        flaws.push(Flaw::BreaksBackToBack);
    }
    if !step.rows.is_empty() {
        return flaws;
    }
    let has_column = |column: i32| step.cells.iter().any(|&(x, _)| x == column);
    if let Some(well) = Well::of(board).filter(|well| well.rows >= 2 && has_column(well.column)) {
        flaws.push(Flaw::BlocksWell(well.column));
    }
    if let Some(&(column, _)) = step.covered.first() {
        flaws.push(Flaw::Buries { cells: step.covered.len(), column });
    }
    let is_over_hole =
        |&(x, y): &(i32, i32)| y >= surface::height(board, x) && surface::holes(board, x) > 0;
    if let Some((column, _)) =
        step.cells.into_iter().find(is_over_hole).filter(|_| board.garbage_rows() == 0)
    {
        flaws.push(Flaw::PilesOnHole(column));
    }
    flaws
}
