//! The names that are given to games after their end.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::saver::Saver;
use crate::store::games::NameFile;
use crate::store::record::GameId;
use crate::store::{Catalog, Records, Summary};

/// Of the games that have reached the high scores, or been renamed, since launch.
#[derive(Default)]
pub struct Names {
    games: HashMap<GameId, Name>,
}

struct Name {
    /// As it stands in the field, where it may end in a space.
    typed: String,
    /// Where its record was last seen.
    record: PathBuf,
    /// The name that the record has, or that the saver was given for it.
    stored: String,
}

impl Names {
    pub fn field(&self, game: GameId) -> Option<&str> {
        Some(&self.games.get(&game)?.typed)
    }

    /// The option may have changed since the game began. The game gets what the field shows.
    pub fn open_field(&mut self, result: &Summary, remembered: &str, records: &Records) {
        let (game, first_name) = (result.header.id(), &result.header.player);
        let Some(record) = records.path_of(game) else { return };
        let typed = if remembered.is_empty() { first_name } else { remembered };
        let name =
            Name { typed: typed.to_owned(), record: record.to_owned(), stored: first_name.clone() };
        self.games.insert(game, name);
    }

    pub fn rename(&mut self, game: &Summary, record: &Path, typed: &str, records: &mut Records) {
        let id = game.header.id();
        let stored = game.given_name.as_ref().unwrap_or(&game.header.player).clone();
        let name = self.games.entry(id).or_insert_with(|| {
            records.note_path(id, record);
            Name { typed: String::new(), record: record.to_owned(), stored }
        });
        name.typed = typed.to_owned();
    }

    pub fn set_field(&mut self, game: GameId, typed: &str) {
        if let Some(name) = self.games.get_mut(&game) {
            name.typed = typed.to_owned();
        }
    }

    /// For a catalog that may have been read before the names were saved.
    pub fn put_in(&self, catalog: &mut Catalog) {
        for (&game, name) in &self.games {
            catalog.rename(game, name.typed.trim());
        }
    }

    /// A name's file follows its record, which may have moved or been deleted.
    pub fn save_changes(&mut self, records: &Records, saver: &mut Saver) {
        self.games.retain(|&game, name| {
            let record = records.path_of(game);
            let old_file = || NameFile::beside(&name.record);
            let has_moved = record != Some(&name.record);
            if has_moved {
                saver.cancel(old_file().path());
            }
            let Some(record) = record else {
                // A save that is under way would bring the file back.
                saver.push(old_file().deletion());
                return false;
            };
            let wanted = name.typed.trim();
            if has_moved || wanted != name.stored {
                saver.push(NameFile::beside(record).save(wanted));
                name.record = record.to_owned();
                name.stored = wanted.to_owned();
            }
            true
        });
    }
}
