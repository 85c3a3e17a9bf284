//! Positions that are named on the command line.

use std::path::Path;

use serde_json::json;

use super::console::{Console, Failure};
use crate::engine::{Kind, StartPosition};
use crate::play::random_seed;
use crate::store::Problem;
use crate::store::positions::{Drawing, Pages, Source};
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
        "queue": Kind::letters(&position.queue),
        "hold": position.hold,
        "piece": page.piece.map(|piece| json!({"kind": piece.kind, "cells": piece.cells})),
        "comment": page.comment,
        "pages": pages.count(),
    });
    console.print(plain_json(&result))
}

/// A seed from the command line wins over the drawing's.
pub fn start_position(
    source: &Source,
    pages: &Pages,
    page: usize,
    seed: Option<u64>,
) -> Result<StartPosition, Problem> {
    let start = pages.get(page).and_then(|page| {
        let drawing = Drawing { seed: seed.or(page.drawing.seed), ..page.to_play() };
        drawing.start_position(random_seed())
    });
    start.map_err(|refusal| source.problem(refusal))
}
