//! Loading and saving the options.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{io, thread};

use serde_json::{Map, Value};

use super::document::Document;
use super::{Options, schema};
use crate::store::{Fault, Problem, files};

/// The options in a file, and what could not be used of it. Writes nothing.
pub fn inspect(path: &Path) -> Result<(Options, Vec<Problem>), Problem> {
    let document = Document::read(path).map_err(|fault| fault.of(path))?;
    let (options, faults) = schema::read(&document.values());
    Ok((options, faults.into_iter().map(|fault| fault.of(path)).collect()))
}

/// The options in force, kept in step with their file.
pub struct OptionsFile {
    path: PathBuf,
    in_force: Options,
    /// The same, but for what the command line overrides.
    chosen: Options,
    unsaved: Map<String, Value>,
    problems: Vec<Problem>,
}

impl OptionsFile {
    /// Never fails: whatever cannot be used gives way to the default, and is reported.
    pub fn open(path: PathBuf) -> Self {
        let (options, mut problems) = inspect(&path).unwrap_or_else(|problem| {
            let reported = (!problem.fault.is_missing_file())
                .then(|| set_aside(problem.fault, &path).of(&path));
            (Options::default(), reported.into_iter().collect())
        });
        problems.retain(|problem| !matches!(problem.fault, Fault::UnknownKey { .. }));
        Self { path, chosen: options.clone(), in_force: options, unsaved: Map::new(), problems }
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

    /// Saves a choice, even one that an override had already put in force.
    pub fn choose(&mut self, choice: impl Fn(&mut Options)) {
        for options in [&mut self.chosen, &mut self.in_force] {
            let before = options.to_json();
            choice(options);
            note_changes(&before, &options.to_json(), &mut self.unsaved);
        }
        self.save();
    }

    /// Saves where `edited` differs from the options in force.
    pub fn adopt(&mut self, edited: Options) {
        note_changes(&self.in_force.to_json(), &edited.to_json(), &mut self.unsaved);
        let mut chosen = self.chosen.to_json();
        merge(&mut chosen, &self.unsaved);
        self.chosen = serde_json::from_value(chosen).unwrap_or_else(|_| edited.clone());
        self.in_force = edited;
        self.save();
    }

    /// Writes what is unsaved. What fails now is tried again with the next save.
    pub fn save(&mut self) {
        if self.unsaved.is_empty() {
            return;
        }
        match self.write_unsaved() {
            Ok(()) => self.unsaved.clear(),
            Err(fault) => self.problems.push(fault.of(&self.path)),
        }
    }

    fn write_unsaved(&mut self) -> Result<(), Fault> {
        let _lock = wait_for_lock(&self.path.with_extension("lock")).map_err(Fault::unwritable)?;
        let document = match Document::read(&self.path) {
            Ok(document) => document,
            Err(fault) => {
                if !fault.is_missing_file() {
                    let outcome = set_aside(fault, &self.path);
                    let Fault::MovedAside { .. } = outcome else { return Err(outcome) };
                    self.problems.push(outcome.of(&self.path));
                }
                note_changes(
                    &Options::default().to_json(),
                    &self.chosen.to_json(),
                    &mut self.unsaved,
                );
                Document::fresh()?
            }
        };
        document.apply(&self.unsaved);
        files::replace(&self.path, &document.to_bytes()).map_err(Fault::unwritable)
    }
}

/// Moves a file that makes no sense out of the way. One that cannot be read may be sound.
fn set_aside(fault: Fault, path: &Path) -> Fault {
    if matches!(fault, Fault::Unreadable(_)) {
        return fault;
    }
    match files::move_aside(path) {
        Ok(to) => Fault::MovedAside { fault: Box::new(fault), to },
        Err(_) => fault,
    }
}

/// Another copy of the game holds the lock for one save at most, unless it hangs.
fn wait_for_lock(path: &Path) -> io::Result<File> {
    for _ in 0..200 {
        if let Some(lock) = files::try_lock(path)? {
            return Ok(lock);
        }
        thread::sleep(Duration::from_millis(5));
    }
    Err(io::ErrorKind::ResourceBusy.into())
}

fn note_changes(before: &Value, after: &Value, changes: &mut Map<String, Value>) {
    for (name, value) in
        after.as_object().into_iter().flatten().filter(|&(name, value)| before[name] != *value)
    {
        // Columns and rows are one choice: half of it would give an area that nobody chose.
        if value.is_object() && name != "area" {
            if let Value::Object(inner) = changes.entry(name).or_insert_with(|| Map::new().into()) {
                note_changes(&before[name], value, inner);
            }
        } else {
            changes.insert(name.clone(), value.clone());
        }
    }
}

fn merge(options: &mut Value, changes: &Map<String, Value>) {
    for (name, value) in changes {
        match value {
            Value::Object(inner) => merge(&mut options[name], inner),
            _ => options[name] = value.clone(),
        }
    }
}
