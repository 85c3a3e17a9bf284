//! The rules that are being edited. Each change is saved at once, so a draft cannot be lost.

use std::path::{Path, PathBuf};

use crate::app::{App, Request};
use crate::engine::Rules;
use crate::store::rules::{self, LONGEST_RULES_NAME, RulesFile, SavedRules};
use crate::text::tr;

#[derive(Clone, Debug, PartialEq)]
pub struct RulesDraft {
    path: PathBuf,
    /// As they were when the editor opened.
    first: RulesFile,
    was_saved: bool,
    /// The name of what it started from.
    origin: String,
    /// What the file has, or would have if saved untouched.
    kept: RulesFile,
    /// As the form has them, with a goal or a ranking that the other settings may rule out for now.
    pub wanted: RulesFile,
}

impl RulesDraft {
    /// Rules that are not on the shelf yet.
    pub fn new(mut file: RulesFile, app: &App) -> Self {
        file.name = app.text().rules_name(&file);
        Self::at(app.rules_library().new_path(), file, false)
    }

    /// The same, under a name of their own.
    pub fn copy_of(file: &RulesFile, app: &App) -> Self {
        let copy = Self::new(RulesFile { name: name_of_copy(file, app), ..file.clone() }, app);
        Self { origin: app.text().rules_name(file), ..copy }
    }

    pub fn of_saved(saved: &SavedRules) -> Self {
        Self::at(saved.path.clone(), saved.file.clone(), true)
    }

    fn at(path: PathBuf, first: RulesFile, was_saved: bool) -> Self {
        let wanted =
            RulesFile { rules: rules::ready_for_changes(first.rules.clone()), ..first.clone() };
        Self { path, origin: first.name.clone(), kept: first.clone(), first, was_saved, wanted }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn is_new(&self) -> bool {
        !self.was_saved
    }

    pub fn origin(&self) -> &str {
        &self.origin
    }

    /// Rules that have been changed stay as they are, and a new draft begins. A typed name goes on.
    pub fn started_from(&self, file: &RulesFile, app: &App) -> Self {
        let mut next = Self::copy_of(file, app);
        if self.rules() == self.first.rules && self.file().name != self.first.name {
            next.path.clone_from(&self.path);
            next.wanted.name.clone_from(&self.wanted.name);
        }
        next
    }

    pub fn rules(&self) -> Rules {
        let wanted = self.wanted.rules.clone();
        let mut rules = if wanted.is_match() { wanted.for_match() } else { wanted };
        rules::drop_what_clashes(&mut rules, false);
        rules
    }

    pub fn file(&self) -> RulesFile {
        let typed = self.wanted.name.trim();
        let name = if typed.is_empty() { &self.first.name } else { typed };
        RulesFile { name: name.to_owned(), base: self.wanted.base, rules: self.rules() }
    }

    pub fn save(&mut self) -> Request {
        self.kept = self.file();
        self.keeping(self.file())
    }

    pub fn save_if_changed(&mut self) -> Option<Request> {
        (self.file() != self.kept).then(|| self.save())
    }

    pub fn discard(&self) -> Request {
        if self.was_saved {
            self.keeping(self.first.clone())
        } else {
            Request::DeleteRules(self.path.clone())
        }
    }

    fn keeping(&self, file: RulesFile) -> Request {
        Request::KeepRules(Box::new(SavedRules { path: self.path.clone(), file }))
    }
}

/// With a number, if that name is taken.
fn name_of_copy(file: &RulesFile, app: &App) -> String {
    let text = app.text();
    let is_taken =
        |name: &String| app.rules_library().saved().iter().any(|saved| saved.file.name == *name);
    let name = text.rules_name(file);
    let name = if is_taken(&name) { name } else { tr!(text, "my-rules", game = name) };
    let name: String = name.chars().take(LONGEST_RULES_NAME - 5).collect();
    let numbered = (2..).map(|number| format!("{name} {number}"));
    [name.clone()].into_iter().chain(numbered).find(|name| !is_taken(name)).unwrap_or_default()
}
