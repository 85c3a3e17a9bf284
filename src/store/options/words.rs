//! The English words of the menus, where they are not an option's own values.

use crate::engine::{Area, AreaPreset, Level, Mode};
use crate::named::{Named, same_name};

pub const LEVEL_NAMES: [&str; Level::LAST.number() as usize] =
    ["Beginner", "Casual", "Skilled", "Advanced", "Expert", "Master"];

/// What the menus say, and what the file says.
const SYNONYMS: &[(&str, &str)] = &[
    ("Classic Endless", Mode::NAMES[Mode::Endless as usize]),
    ("English", "en"),
    ("简体中文", "zh"),
    ("Chinese", "zh"),
    ("繁體中文", "zh_hant"),
    ("Traditional Chinese", "zh_hant"),
    ("A", "south"),
    ("B", "east"),
    ("X", "west"),
    ("Y", "north"),
    ("LB", "left_shoulder"),
    ("RB", "right_shoulder"),
    ("LT", "left_trigger"),
    ("RT", "right_trigger"),
    ("LS", "left_stick_click"),
    ("RS", "right_stick_click"),
    ("Pad ←", "pad_left"),
    ("Pad →", "pad_right"),
    ("Pad ↑", "pad_up"),
    ("Pad ↓", "pad_down"),
    ("Stick ←", "stick_left"),
    ("Stick →", "stick_right"),
    ("Stick ↑", "stick_up"),
    ("Stick ↓", "stick_down"),
];

/// The one of `names` that `text` means.
pub fn choice(names: &[&'static str], text: &str) -> Option<&'static str> {
    let synonym = SYNONYMS.iter().find(|(word, _)| same_name(word, text));
    let meant = synonym.map_or(text, |&(_, name)| name);
    names.iter().copied().find(|name| same_name(name, meant))
}

pub fn level(text: &str) -> Option<usize> {
    Some(1 + LEVEL_NAMES.iter().position(|name| same_name(name, text))?)
}

/// A preset's name, or a size such as `10x20`.
pub fn area(text: &str) -> Option<Area> {
    if let Some(preset) = AreaPreset::from_name(text) {
        return Some(preset.area());
    }
    let (columns, rows) = text.split_once(['x', 'X', '×'])?;
    Area::new(columns.trim().parse().ok()?, rows.trim().parse().ok()?).ok()
}
