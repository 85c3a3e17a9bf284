//! Positions that are named on the command line.

use std::path::Path;
use std::sync::atomic::AtomicBool;

use serde_json::json;

use super::console::{Console, Failure};
use crate::coach;
use crate::engine::StartPosition;
use crate::play::random_seed;
use crate::store::positions::{Drawing, Pages, Refusal};
use crate::store::puzzles::Puzzle;
use crate::store::source::Source;
use crate::text::plain_json;

pub fn print(source: &Path, page: usize, console: &Console) -> Result<(), Failure> {
    let source = Source::of(source);
    let fail = |problem| console.text.problem(&problem);
    let pages = source.read().map_err(fail)?;
    let page = pages.get(page).map_err(|refusal| fail(source.problem(refusal)))?;
    let position = &page.drawing.position;
    // These keys are promised for good.
    let result = json!({
        "rows": position.stack.picture(),
        "queue": page.drawing.queue_as_typed(),
        "hold": position.hold,
        "piece": page.piece.map(|piece| json!({"kind": piece.kind, "cells": piece.cells})),
        "comment": page.comment,
        "pages": pages.count(),
    });
    console.print(plain_json(&result))
}

/// A seed from the command line wins over the drawing's.
pub fn start_position(
    pages: &Pages,
    page: usize,
    seed: Option<u64>,
) -> Result<StartPosition, Refusal> {
    let page = pages.get(page)?;
    let drawing = Drawing { seed: seed.or(page.drawing.seed), ..page.to_play() };
    dealt(&drawing.start_position(random_seed())?, seed)
}

/// With its first try.
pub fn drill(
    pages: &Pages,
    page: usize,
    seed: Option<u64>,
) -> Result<(Puzzle, StartPosition), Refusal> {
    let drill = Puzzle::new(pages.drill(page)?, &pages.title(page));
    dealt(&drill.start_position(), seed).map(|start| (drill, start))
}

fn dealt(start: &StartPosition, seed: Option<u64>) -> Result<StartPosition, Refusal> {
    coach::deal(start, seed.unwrap_or_else(random_seed), &AtomicBool::new(false))
        .map_err(Refusal::NoDeal)
}
