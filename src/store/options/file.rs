//! Loading and saving the options.

use std::path::{Path, PathBuf};

use serde_json::{Map, Value};

use super::changes::{merge, note_changes};
use super::save::OptionsSave;
use super::{Options, schema};
use crate::store::json::Document;
use crate::store::{Fault, Problem, files};

/// These mean something only together.
const OF_THE_MODE: [&str; 3] = ["mode", "level", "area"];

/// The options in a file, and what could not be used of it. Writes nothing.
pub fn inspect(path: &Path) -> Result<(Options, Vec<Problem>), Problem> {
    let document = Document::read(path).map_err(|fault| fault.of(path))?;
    let (options, mut faults) = schema::read(&document.values());
    if document.has_bad_bytes() {
        faults.insert(0, Fault::BadBytes);
    }
    Ok((options, faults.into_iter().map(|fault| fault.of(path)).collect()))
}

/// The options in force, and the changes to them that have yet to be taken for saving.
pub struct OptionsFile {
    path: PathBuf,
    in_force: Options,
    /// The same, but for what the command line overrides.
    chosen: Options,
    unsaved: Map<String, Value>,
    /// Why the file could not be used at all.
    broken: Option<Fault>,
    problems: Vec<Problem>,
}

impl OptionsFile {
    /// Never fails: whatever cannot be used gives way to the default, and is reported.
    /// The file is left as it is.
    pub fn open(path: PathBuf) -> Self {
        let (options, problems, broken) = match inspect(&path) {
            Ok((options, problems)) => (options, problems, None),
            Err(problem) => match problem.fault {
                fault if fault.is_missing_file() => (Options::default(), Vec::new(), None),
                // A file that cannot be read may be sound.
                Fault::Unreadable(_) => (Options::default(), vec![problem], None),
                fault => (Options::default(), Vec::new(), Some(fault)),
            },
        };
        Self {
            path,
            chosen: options.clone(),
            in_force: options,
            unsaved: Map::new(),
            broken,
            problems,
        }
    }

    /// Moves a file that makes no sense out of the way. This is for when the player can be told.
    pub fn set_aside_if_broken(&mut self) {
        let Some(fault) = self.broken.take() else { return };
        let fault = match files::move_aside(&self.path) {
            Ok(to) => Fault::MovedAside { fault: Box::new(fault), to },
            Err(_) => fault,
        };
        self.problems.push(fault.of(&self.path));
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn get(&self) -> &Options {
        &self.in_force
    }

    pub fn take_problems(&mut self) -> Vec<Problem> {
        std::mem::take(&mut self.problems)
    }

    /// Changes options for this run only.
    pub fn override_with(&mut self, change: impl FnOnce(&mut Options)) {
        change(&mut self.in_force);
    }

    /// Notes a choice for saving, even one that an override had already put in force.
    pub fn choose(&mut self, choice: impl Fn(&mut Options)) {
        let before = self.chosen.to_json();
        choice(&mut self.chosen);
        let after = self.chosen.to_json();
        note_changes(&before, &after, &mut self.unsaved);
        // Another copy of the program may have saved another mode, whose level and area these would become.
        if OF_THE_MODE.iter().chain(&["games"]).any(|&key| before[key] != after[key]) {
            self.unsaved.extend(OF_THE_MODE.map(|key| (key.to_owned(), after[key].clone())));
        }
        choice(&mut self.in_force);
    }

    /// Notes for saving where `edited` differs from the options in force.
    pub fn adopt(&mut self, edited: Options) {
        note_changes(&self.in_force.to_json(), &edited.to_json(), &mut self.unsaved);
        let mut chosen = self.chosen.to_json();
        merge(&mut chosen, &self.unsaved);
        self.chosen = serde_json::from_value(chosen).unwrap_or_else(|_| edited.clone());
        self.in_force = edited;
    }

    /// What has changed since the last call.
    pub fn take_save(&mut self) -> Option<OptionsSave> {
        if self.unsaved.is_empty() {
            return None;
        }
        let changes = std::mem::take(&mut self.unsaved);
        Some(OptionsSave { path: self.path.clone(), changes, chosen: self.chosen.clone() })
    }
}
