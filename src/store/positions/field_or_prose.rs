//! Tells a field, even one with a slip in it, from the prose around a board.

use super::values::{parse_goal, parse_queue};
use super::{Field, typed};
use crate::named::Named;

pub fn field_of(line: &str) -> Option<(Field, &str)> {
    let (name, value) = line.split_once([':', '='])?;
    let field = match name.trim().to_lowercase().as_str() {
        "next" | "pieces" | "序列" | "队列" | "佇列" => Field::Queue,
        "held" | "暂存" | "保留" => Field::Hold,
        "b2b" => Field::BackToBack,
        name => Field::from_name(name)?,
    };
    Some((field, value.trim()))
}

/// Such as `B2B: keep it going`, a title that begins with a word that is also a field's name.
pub fn is_about_play(line: &str) -> bool {
    let is_title_word =
        |field| matches!(field, Field::Streak | Field::BackToBack | Field::Incoming | Field::Rules);
    line.starts_with(char::is_uppercase)
        && field_of(line).is_some_and(|(field, value)| {
            is_title_word(field) && value.starts_with(char::is_alphabetic)
        })
}

/// Whether a line that cannot be read is a field with a slip in it, unlike `Next: TKI`.
pub fn is_meant_as_field(line: &str) -> bool {
    let Some((name, value)) = line.split_once([':', '=']) else { return false };
    let is_near =
        |field: &Field| strsim::osa_distance(&name.trim().to_lowercase(), field.name()) <= 1;
    let has_pieces =
        field_of(line).is_some() && value.chars().filter_map(typed::piece).count() >= 3;
    (Field::ALL.iter().any(is_near) || has_pieces) && !is_sentence(line) && !value.contains('@')
}

/// What follows the colon is words. Our own spelling of a name is never the start of a sentence.
pub fn is_sentence(line: &str) -> bool {
    let Some((name, value)) = line.split_once([':', '=']) else { return false };
    let is_word = |word: &str| word.chars().filter(|c| c.is_lowercase()).count() > 1;
    let has_words = value.trim().contains(' ') && value.split(' ').any(is_word);
    has_words && Field::ALL.iter().all(|field| field.name() != name.trim())
}

/// Such as `qeue: TIO` or `hold S`, which would otherwise pass for a title.
pub fn misspelt_field(line: &str) -> Option<Field> {
    let (name, value) = line.split_once([':', '=', ' ', '\t'])?;
    let has_colon = line.contains(':');
    let name = name.to_lowercase();
    let is_near = |field: &Field| strsim::osa_distance(&name, field.name()) <= 1;
    if is_near(&Field::Goal) && parse_goal(value).is_some() {
        return Some(Field::Goal);
    }
    let is_pieces = parse_queue(value).is_some_and(|queue| queue != (Vec::new(), None));
    if !is_pieces || (!has_colon && value.contains(char::is_lowercase)) {
        return None;
    }
    [Field::Queue, Field::Hold].into_iter().find(is_near)
}
