//! The puzzles that are made of the player's mistakes, a file each.

use std::fs;
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::{Puzzle, Puzzles};
use crate::engine::Position;
use crate::store::json::{self, Document};
use crate::store::{Fault, Folders, Save, files};

const FORMAT: &str = "skyblue-puzzle";
const VERSION: u64 = 1;
const MOST_MEBIBYTES: u64 = 1;
/// Older ones stay on disk.
const MOST_SHOWN: usize = 60;

#[derive(Serialize)]
struct PuzzleFile {
    format: String,
    version: u64,
    #[serde(flatten)]
    puzzle: Puzzle,
}

#[derive(Clone)]
pub struct OwnPuzzles {
    folder: PathBuf,
}

impl OwnPuzzles {
    pub fn new(folders: &Folders) -> Self {
        Self { folder: folders.puzzles() }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// The id names the file, so a second review of a game adds nothing.
    pub fn save(&self, puzzle: Puzzle) -> Save {
        let path = self.folder.join(format!("{}.json", puzzle.id));
        let file = PuzzleFile { format: FORMAT.into(), version: VERSION, puzzle };
        Save::Whole(path, format!("{:#}\n", serde_json::json!(file)).into_bytes())
    }

    /// With those of the newest games first. A file that is damaged or newer is left out, and alone.
    pub fn load(&self) -> Puzzles {
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
        paths.retain(|path| path.is_file() && path.extension().is_some_and(|it| it == "json"));
        paths.sort();
        Puzzles { own: paths.iter().rev().filter_map(|path| read(path)).take(MOST_SHOWN).collect() }
    }
}

fn read(path: &Path) -> Option<Puzzle> {
    let puzzle = files::read(path, MOST_MEBIBYTES).and_then(parse).ok()?;
    // A copy under another name would be the same puzzle twice.
    (path.file_stem()? == puzzle.id.as_str()).then_some(puzzle)
}

pub fn is_puzzle_file(text: &str) -> bool {
    text.contains(&format!("\"{FORMAT}\""))
}

pub fn parse(bytes: Vec<u8>) -> Result<Puzzle, Fault> {
    let content = Document::parse(bytes)?.content(FORMAT, VERSION)?;
    let bad = |key| Fault::BadContent { key };
    // Read apart, since a fault in a flattened part has no key.
    let position: Position = json::typed(&content).map_err(bad)?;
    let puzzle: Puzzle = json::typed(&content).map_err(bad)?;
    if position.goal.is_none() {
        return Err(bad(Some("goal".into())));
    }
    if position.suits(puzzle.area) { Ok(puzzle) } else { Err(bad(Some("rows".into()))) }
}
