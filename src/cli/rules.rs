//! `skyblue rules`: a mode's rules, or a file's, with every setting.

use std::path::Path;

use super::console::{Console, Failure};
use crate::engine::Mode;
use crate::named::Named;
use crate::store::options::Language;
use crate::store::rules::{self, RulesFile, StartingPoint};
use crate::text::{Text, plain, plain_json_lines, tr};

pub fn print(game: &Path, console: &Console) -> Result<(), Failure> {
    let text = &console.text;
    let file = match game.to_str().and_then(built_in) {
        Some(file) => file,
        None => rules::read(game).map_err(|problem| {
            if !problem.fault.is_missing_file() {
                return text.problem(&problem);
            }
            tr!(
                text,
                "no-such-game",
                game = plain(&game.to_string_lossy()),
                modes = [Mode::NAMES, StartingPoint::NAMES].concat().join(", ")
            )
        })?,
    };
    console.print(plain_json_lines(&file.whole()))
}

/// A mode is named in English, so that a command gives the same result anywhere.
fn built_in(name: &str) -> Option<RulesFile> {
    let Some(base) = Mode::from_name(name) else {
        return StartingPoint::from_name(name).map(|point| point.file().clone());
    };
    Some(RulesFile { name: Text::new(Language::En).name(base), base, rules: base.rules() })
}
