//! `skyblue rules`: a mode's rules, or a file's, with every setting.

use std::path::Path;

use super::console::{Console, Failure};
use crate::engine::Mode;
use crate::named::Named;
use crate::store::options::Language;
use crate::store::rules::{self, RulesFile};
use crate::text::{Text, plain, plain_json_lines, tr};

pub fn print(game: &Path, console: &Console) -> Result<(), Failure> {
    let text = &console.text;
    let file = match game.to_str().and_then(Mode::from_name) {
        // In English, so that a command gives the same result anywhere.
        Some(base) => {
            RulesFile { name: Text::new(Language::English).name(base), base, rules: base.rules() }
        }
        None => rules::read(game).map_err(|problem| {
            if !problem.fault.is_missing_file() {
                return text.problem(&problem);
            }
            tr!(
                text,
                "no-such-game",
                game = plain(&game.to_string_lossy()),
                modes = Mode::NAMES.join(", ")
            )
        })?,
    };
    console.print(plain_json_lines(&file.whole()))
}
