//! The puzzles that are made of the player's mistakes, a file each.

use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{Puzzle, Puzzles};
use crate::store::{Folders, Save, files};

const FORMAT: &str = "skyblue-puzzle";
const VERSION: u64 = 1;
const MOST_MEBIBYTES: u64 = 1;
/// Older ones stay on disk.
const MOST_SHOWN: usize = 60;

#[derive(Serialize, Deserialize)]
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
    let (json, _) = files::decode(&files::read(path, MOST_MEBIBYTES).ok()?);
    let PuzzleFile { format, version, puzzle } = serde_json::from_str(&json).ok()?;
    // A copy under another name would be the same puzzle twice.
    let is_original = path.file_stem()? == puzzle.id.as_str();
    let is_playable = puzzle.position.goal.is_some() && puzzle.position.suits(puzzle.area);
    (format == FORMAT && version == VERSION && is_original && is_playable).then_some(puzzle)
}
