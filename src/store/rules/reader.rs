//! Finds rules in a file, or in what has been pasted.

use std::path::Path;

use super::file::{FORMAT, LONGEST_RULES_NAME, RulesFile, has_only_known_keys};
use crate::named::same_name;
use crate::store::json::Document;
use crate::store::{Fault, Problem};

pub fn parse(bytes: Vec<u8>) -> Result<RulesFile, Fault> {
    of_document(&Document::parse(bytes)?)
}

/// A message may have words around the rules.
pub fn parse_pasted(text: &str) -> Result<RulesFile, Fault> {
    let between_braces =
        text.find('{').zip(text.rfind('}')).and_then(|(first, last)| text.get(first..=last));
    let text = between_braces.unwrap_or(text);
    // Chat programs curl every quotation mark.
    if text.contains('"') {
        parse(text.into())
    } else {
        parse(text.replace(['“', '”'], "\"").into())
    }
}

/// Rules with no name get the file's.
pub fn read(path: &Path) -> Result<RulesFile, Problem> {
    let file = Document::read(path).and_then(|document| of_document(&document));
    Ok(file.map_err(|fault| fault.of(path))?.or_named_for(path))
}

impl RulesFile {
    pub fn or_named_for(mut self, path: &Path) -> Self {
        if self.name.is_empty() {
            let stem = path.file_stem().unwrap_or_default().to_string_lossy();
            self.name = stem.chars().take(LONGEST_RULES_NAME).collect::<String>().trim().to_owned();
        }
        self
    }
}

/// A garbled name is left out. Any other value would change the game.
fn of_document(document: &Document) -> Result<RulesFile, Fault> {
    match document.garbled_keys().into_iter().find(|key| !same_name(key, "name")) {
        Some(key) => Err(Fault::NotUtf8(Box::new(Fault::BadContent { key: Some(key) }))),
        None => RulesFile::from_json(&document.values()),
    }
}

/// For a text that is known to be no record and no puzzle. Rules with a slip in them are still rules.
pub fn is_rules_file(text: &str) -> bool {
    let has_only_settings =
        || Document::parse(text.into()).is_ok_and(|it| has_only_known_keys(&it.values()));
    text.contains('{')
        && (text.contains(FORMAT) || text.to_lowercase().contains("base") || has_only_settings())
}
