//! The puzzles that are made of the player's mistakes, a file each.

use std::fs;
use std::path::PathBuf;

use serde::Serialize;

use super::{Puzzle, Puzzles};
use crate::engine::Position;
use crate::store::json::{self, Document};
use crate::store::{Fault, Folders, Problem, Save, files};

const FORMAT: &str = "skyblue-puzzle";
const VERSION: u64 = 1;
const MOST_MEBIBYTES: u64 = 1;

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

    /// Puts a puzzle among the others, and returns its saving. `None` if it is there already.
    /// Its id names its file, so one that is taken gets a number.
    pub fn add(&self, mut puzzle: Puzzle, puzzles: &mut Puzzles) -> Option<Save> {
        if puzzles.own.iter().any(|other| other.is_same_mistake(&puzzle)) {
            return None;
        }
        let (first_id, mut number) = (puzzle.id.clone(), 1);
        while puzzles.find(&puzzle.id).is_some() || self.path_of(&puzzle).exists() {
            number += 1;
            puzzle.id = format!("{first_id}-{number}");
        }
        let place = puzzles.own.partition_point(|other| other.id > puzzle.id);
        puzzles.own.insert(place, puzzle.clone());

        let path = self.path_of(&puzzle);
        let file = PuzzleFile { format: FORMAT.into(), version: VERSION, puzzle };
        Some(Save::Whole(path, format!("{:#}\n", serde_json::json!(file)).into_bytes()))
    }

    /// With those of the newest games first. A file that cannot be used is left alone.
    pub fn load(&self) -> (Puzzles, Vec<Problem>) {
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
        paths.retain(|path| path.is_file() && path.extension().is_some_and(|it| it == "json"));
        let (mut own, mut problems) = (Vec::new(), Vec::new());
        for path in paths {
            match files::read(&path, MOST_MEBIBYTES).and_then(parse) {
                Ok(puzzle) => own.push(puzzle),
                Err(fault) => problems.push(fault.of(&path)),
            }
        }
        // A copy under another name is the same puzzle.
        own.sort_by(|one, other| other.id.cmp(&one.id));
        own.dedup_by(|one, other| one.id == other.id);
        (Puzzles { own }, problems)
    }

    fn path_of(&self, puzzle: &Puzzle) -> PathBuf {
        self.folder.join(format!("{}.json", puzzle.id))
    }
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
