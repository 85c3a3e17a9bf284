//! The player's saved rules. They are read in the background, when they are first wanted.

use std::path::{Path, PathBuf};

use super::saver::Saver;
use super::{Executor, Job, Notice, Notices};
use crate::play::random_seed;
use crate::store::rules::{SavedRules, Shelf};
use crate::store::{Folders, Problem, Save};

pub struct RulesLibrary {
    shelf: Shelf,
    /// By name.
    saved: Vec<SavedRules>,
    /// Of the files that cannot be used.
    problems: Vec<Problem>,
    is_wanted: bool,
    loading: Option<Job<(Vec<SavedRules>, Vec<Problem>)>>,
}

impl RulesLibrary {
    pub(super) fn new(folders: &Folders) -> Self {
        Self {
            shelf: Shelf::new(folders),
            saved: Vec::new(),
            problems: Vec::new(),
            is_wanted: false,
            loading: None,
        }
    }

    pub fn saved(&self) -> &[SavedRules] {
        &self.saved
    }

    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    pub fn place_of(&self, path: &Path) -> Option<usize> {
        self.saved.iter().position(|saved| saved.path == path)
    }

    pub fn new_path(&self) -> PathBuf {
        self.shelf.new_path(random_seed())
    }

    pub(super) fn load(&mut self, executor: &dyn Executor) {
        if !std::mem::replace(&mut self.is_wanted, true) {
            let shelf = self.shelf.clone();
            self.loading = Some(Job::start(executor, move |_| shelf.load()));
        }
    }

    pub(super) fn poll(&mut self, notices: &mut Notices) {
        match Job::poll(&mut self.loading) {
            Some(Ok((mut read, problems))) => {
                // What has been saved meanwhile is newer.
                read.retain(|read| self.place_of(&read.path).is_none());
                self.saved.extend(read);
                self.sort();
                self.problems = problems;
            }
            Some(Err(_)) => notices.say(Notice::JobFailed),
            None => {}
        }
    }

    pub(super) fn keep(&mut self, saved: SavedRules, saver: &mut Saver) {
        saver.push(saved.save());
        self.saved.retain(|other| other.path != saved.path);
        self.saved.push(saved);
        self.sort();
    }

    pub(super) fn delete(&mut self, path: PathBuf, saver: &mut Saver) {
        self.saved.retain(|saved| saved.path != path);
        saver.push(Save::Delete(path));
    }

    fn sort(&mut self) {
        self.saved.sort_by_cached_key(|saved| (saved.file.name.to_lowercase(), saved.path.clone()));
    }
}
