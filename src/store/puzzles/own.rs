//! The puzzles that the player has made, and those that are made of their mistakes, a file each.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use super::file::{parse, saving};
use super::puzzle::tidy_title;
use super::{Puzzle, Puzzles};
use crate::store::{Folders, Problem, Save, files};

const MOST_MEBIBYTES: u64 = 1;

#[derive(Clone)]
pub struct OwnPuzzles {
    folder: PathBuf,
}

impl OwnPuzzles {
    pub fn new(folders: &Folders) -> Self {
        Self { folder: folders.puzzles() }
    }

    /// Puts a puzzle among the others, and returns its id and its saving. One that is there already
    /// keeps its id, and needs none. Its id names its file, so one that is taken gets a number.
    pub fn add(&self, mut puzzle: Puzzle, puzzles: &mut Puzzles) -> (String, Option<Save>) {
        if let Some(twin) = puzzles.list_for(&puzzle).iter().find(|other| other.is_same_as(&puzzle))
        {
            return (twin.id.clone(), None);
        }
        let (first_id, mut number) = (puzzle.id.clone(), 1);
        while puzzles.find(&puzzle.id).is_some() || self.path_of(&puzzle).exists() {
            number += 1;
            puzzle.id = format!("{first_id}-{number}");
        }
        let (id, path) = (puzzle.id.clone(), self.path_of(&puzzle));
        let save = saving(&puzzle, path.clone());
        puzzles.files.insert(id.clone(), vec![path]);
        let list = puzzles.list_for(&puzzle);
        list.insert(list.partition_point(|other| other.id > id), puzzle);
        (id, Some(save))
    }

    /// A file that cannot be used is left alone.
    pub fn load(&self) -> (Puzzles, Vec<Problem>) {
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
        paths.retain(|path| path.is_file() && path.extension().is_some_and(|it| it == "json"));
        let (mut puzzles, mut problems) = (Puzzles::default(), Vec::new());
        let mut found = BTreeMap::new();
        // An original has a shorter name than its copies, and so keeps its id.
        paths.sort_by_key(|path| (path.as_os_str().len(), path.clone()));
        for path in paths {
            match files::read(&path, MOST_MEBIBYTES).and_then(parse) {
                Ok(mut puzzle) => {
                    // A copy under another name is the same puzzle, unless it has been edited.
                    let is_other = |first: &Puzzle| !first.is_same_as(&puzzle);
                    let is_shipped = puzzles.find(&puzzle.id).is_some();
                    if is_shipped || found.get(&puzzle.id).is_some_and(is_other) {
                        let name = path.file_stem().unwrap_or_default().to_string_lossy();
                        puzzle.id = format!("{} in {name}", puzzle.id);
                    }
                    puzzles.files.entry(puzzle.id.clone()).or_default().push(path);
                    found.entry(puzzle.id.clone()).or_insert(puzzle);
                }
                Err(fault) => problems.push(fault.of(&path)),
            }
        }
        for puzzle in found.into_values().rev() {
            puzzles.list_for(&puzzle).push(puzzle);
        }
        (puzzles, problems)
    }

    fn path_of(&self, puzzle: &Puzzle) -> PathBuf {
        self.folder.join(format!("{}.json", puzzle.id))
    }
}

/// The player's own.
impl Puzzles {
    pub fn rename(&mut self, id: &str, title: &str) -> Vec<Save> {
        let mut own = self.made.iter_mut().chain(&mut self.mistakes);
        let Some(puzzle) = own.find(|puzzle| puzzle.id == id) else { return Vec::new() };
        puzzle.title = tidy_title(title);
        self.files.get(id).into_iter().flatten().map(|path| saving(puzzle, path.clone())).collect()
    }

    pub fn delete(&mut self, id: &str) -> Vec<Save> {
        self.made.retain(|puzzle| puzzle.id != id);
        self.mistakes.retain(|puzzle| puzzle.id != id);
        self.files.remove(id).into_iter().flatten().map(Save::Delete).collect()
    }

    fn list_for(&mut self, puzzle: &Puzzle) -> &mut Vec<Puzzle> {
        if puzzle.played.is_some() { &mut self.mistakes } else { &mut self.made }
    }
}
