//! The file of one puzzle.

use std::path::PathBuf;

use serde::Serialize;

use super::Puzzle;
use crate::engine::Position;
use crate::store::json::{self, Document};
use crate::store::{Fault, Save};

const FORMAT: &str = "skyblue-puzzle";
const VERSION: u64 = 2;

#[derive(Serialize)]
struct PuzzleFile {
    format: String,
    version: u64,
    #[serde(flatten)]
    puzzle: Puzzle,
}

pub(super) fn saving(puzzle: &Puzzle, path: PathBuf) -> Save {
    let file = PuzzleFile { format: FORMAT.into(), version: VERSION, puzzle: puzzle.clone() };
    Save::Whole(path, format!("{:#}\n", serde_json::json!(file)).into_bytes())
}

pub fn is_puzzle_file(text: &str) -> bool {
    text.contains(&format!("\"{FORMAT}\""))
}

pub fn parse(bytes: Vec<u8>) -> Result<Puzzle, Fault> {
    let content = Document::parse(bytes)?.content(FORMAT, VERSION)?;
    let bad = |key| Fault::BadContent { key };
    // Read apart, since a fault in a flattened part has no key.
    json::typed::<Position>(&content).map_err(bad)?;
    let puzzle: Puzzle = json::typed(&content).map_err(bad)?;
    if puzzle.position.goal.is_none() {
        return Err(bad(Some("goal".into())));
    }
    if puzzle.rules.setup(puzzle.area, None, 0).is_none() {
        return Err(bad(Some("rules".into())));
    }
    match puzzle.position.unsuited_key(puzzle.area) {
        Some(key) => Err(bad(Some(key.into()))),
        None => Ok(puzzle),
    }
}
