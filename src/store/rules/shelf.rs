//! The player's saved rules, a file each.

use std::fs;
use std::path::PathBuf;

use super::{RulesFile, reader};
use crate::store::{Folders, Problem, Save};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedRules {
    /// It stays the same when the rules are renamed.
    pub path: PathBuf,
    pub file: RulesFile,
}

impl SavedRules {
    pub fn save(&self) -> Save {
        Save::Whole(self.path.clone(), format!("{:#}\n", self.file.whole()).into_bytes())
    }
}

#[derive(Clone)]
pub struct Shelf {
    folder: PathBuf,
}

impl Shelf {
    pub fn new(folders: &Folders) -> Self {
        Self { folder: folders.rules() }
    }

    /// `random` keeps two windows from choosing the same.
    pub fn new_path(&self, random: u64) -> PathBuf {
        self.folder.join(format!("rules-{random:x}.json"))
    }

    /// A file that cannot be used is left alone.
    pub fn load(&self) -> (Vec<SavedRules>, Vec<Problem>) {
        let paths =
            fs::read_dir(&self.folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let is_json = |path: &PathBuf| {
            path.is_file() && path.extension().is_some_and(|it| it.eq_ignore_ascii_case("json"))
        };
        let (mut saved, mut problems) = (Vec::new(), Vec::new());
        for path in paths.filter(is_json) {
            match reader::read(&path) {
                Ok(file) => saved.push(SavedRules { path, file }),
                Err(problem) => problems.push(problem),
            }
        }
        (saved, problems)
    }
}
