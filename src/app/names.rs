//! The names given to games on the result screen, and which of them the disk still lacks.

use std::path::{Path, PathBuf};

use crate::play::{Session, Status};
use crate::store::games::NameFile;
use crate::store::record::Header;
use crate::store::{Catalog, Problem, Summary};

#[derive(Default)]
pub struct Names {
    /// The games that have reached the high scores since launch.
    games: Vec<NamedGame>,
    /// Whether there are changes that no save has tried yet.
    has_new_changes: bool,
    /// Whether the last save failed in a step that cannot be rehearsed, such as its sync.
    has_failed_late: bool,
}

struct NamedGame {
    header: Header,
    record: PathBuf,
    /// As it stands in the field, where it may end in a space.
    typed: String,
    /// The name that the disk has for it, if that is known.
    saved: Option<String>,
}

impl NamedGame {
    fn name(&self) -> &str {
        self.typed.trim()
    }

    fn is_saved(&self) -> bool {
        self.saved.as_deref() == Some(self.name())
    }
}

/// One save of the names. It waits for the disk, so it runs in the background.
pub struct NameSave {
    names: Vec<(PathBuf, String)>,
}

pub struct SavedName {
    record: PathBuf,
    name: String,
    outcome: Result<(), Problem>,
    has_failed_late: bool,
}

impl NameSave {
    pub fn run(self) -> Vec<SavedName> {
        let mut saved = Vec::new();
        for (record, name) in self.names {
            let file = NameFile::beside(&record);
            let outcome = file.write(&name);
            let has_failed_late = outcome.is_err() && file.can_be_written(&name);
            saved.push(SavedName { record, name, outcome, has_failed_late });
        }
        saved
    }
}

/// The name field.
impl Names {
    /// What the field holds. `None` unless a result that has reached the high scores is on screen.
    pub fn field(&self, session: &Session) -> Option<&str> {
        let (_, record) = result_on_screen(session)?;
        let game = self.games.iter().find(|game| game.record == record)?;
        Some(&game.typed)
    }

    /// Opens the field for a result in the high scores. Returns whether that has named a game.
    pub fn follow(
        &mut self,
        session: &Session,
        catalog: Option<&Catalog>,
        remembered: &str,
    ) -> bool {
        let Some((result, record)) = result_on_screen(session) else { return false };
        if let Some(game) = self.games.iter_mut().find(|game| game.header == result.header) {
            // A record whose save was put off may have had to take another file.
            if game.record != record {
                game.record = record.to_owned();
                game.saved = None;
                self.has_new_changes = true;
            }
            return false;
        }
        if catalog.and_then(|catalog| catalog.earned_place(&result)).is_none() {
            return false;
        }
        // The option may have changed since the game began. The game gets what the field shows.
        let first_name = result.header.player.clone();
        let typed = if remembered.is_empty() { first_name.clone() } else { remembered.to_owned() };
        let record = record.to_owned();
        self.games.push(NamedGame {
            header: result.header,
            record,
            typed,
            saved: Some(first_name),
        });
        self.has_new_changes = true;
        true
    }

    /// Names the result on screen.
    pub fn set_field(&mut self, session: &Session, typed: &str) {
        let Some((_, record)) = result_on_screen(session) else { return };
        if let Some(game) = self.games.iter_mut().find(|game| game.record == record) {
            game.typed = typed.to_owned();
            self.has_new_changes = true;
        }
    }

    /// For a catalog that may have been read before the names were saved.
    pub fn put_in(&self, catalog: &mut Catalog) {
        for game in &self.games {
            catalog.rename(&game.header, game.name());
        }
    }

    /// For when a record has been deleted.
    pub fn forget(&mut self, record: &Path) {
        self.games.retain(|game| game.record != record);
    }
}

/// Saving.
impl Names {
    pub fn is_saved(&self) -> bool {
        self.games.iter().all(NamedGame::is_saved)
    }

    pub fn has_new_changes(&self) -> bool {
        self.has_new_changes
    }

    /// Whether a save would work now, as far as can be told without waiting for the disk.
    pub fn can_be_saved(&self) -> bool {
        self.unsaved().all(|game| {
            !self.has_failed_late && NameFile::beside(&game.record).can_be_written(game.name())
        })
    }

    /// The work of writing what is unsaved. Its answer goes to `finish_save`.
    pub fn start_save(&mut self) -> Option<NameSave> {
        self.has_new_changes = false;
        let names: Vec<_> =
            self.unsaved().map(|game| (game.record.clone(), game.name().to_owned())).collect();
        if names.is_empty() { None } else { Some(NameSave { names }) }
    }

    /// What has failed, or has changed again meanwhile, stays for the next save.
    pub fn finish_save(&mut self, saved: Vec<SavedName>) -> Result<(), Problem> {
        self.has_failed_late = false;
        let mut outcome = Ok(());
        for file in saved {
            let Some(game) = self.games.iter_mut().find(|game| game.record == file.record) else {
                // The game was deleted while its name was being written.
                NameFile::beside(&file.record).delete();
                continue;
            };
            // After a failure, the file may hold either name.
            game.saved = if file.outcome.is_ok() { Some(file.name) } else { None };
            self.has_failed_late |= file.has_failed_late;
            outcome = outcome.and(file.outcome);
        }
        outcome
    }

    fn unsaved(&self) -> impl Iterator<Item = &NamedGame> {
        self.games.iter().filter(|game| !game.is_saved())
    }
}

fn result_on_screen(session: &Session) -> Option<(Summary, &Path)> {
    if session.status() != Status::Over {
        return None;
    }
    Some((session.summary()?, session.record_path()?))
}
